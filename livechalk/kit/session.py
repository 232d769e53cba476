"""The widgets of one page, run in the browser's worker a slice of time at a time.

The page asks for each slice, so between any two it can change the settings or turn to another experiment.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from livechalk.kit import stopwatch
from livechalk.kit.declaration import load
from livechalk.kit.expressions import Result, evaluate
from livechalk.kit.frame import Frame
from livechalk.kit.numbers import plain
from livechalk.kit.pacing import BRIEF, PROMPT, STILL_BRIEF, Pace
from livechalk.kit.points import Point
from livechalk.kit.sliders import Slider
from livechalk.kit.wire import Screen, pack
from livechalk.kit.words import quoted

stopwatch.running = True


class Job:
    """One widget at one setting. `request` holds widget, settings, words, quotes and rooms."""

    def __init__(self, request: dict[str, Any], previous: Job | None) -> None:
        self.request, self.widget = request, load(request["widget"])
        self.screen: Screen = previous.screen if previous else Screen()
        self.pace = Pace(self._patience(previous))
        self.frames: Iterator[Frame] = self.widget.frames(request["settings"])
        self.frame: Frame
        self.slices = 0
        self.was_brief: bool = False

    def _patience(self, previous: Job | None) -> float:
        """A click is answered at once. A drag may wait for the whole result, as may a preview of it."""
        if not previous:
            return BRIEF
        now, before = self.request["settings"], previous.request["settings"]
        changed = [it for name, it in self.widget.controls.items() if now.get(name) != before.get(name)]
        if not any(isinstance(it, Point) or (isinstance(it, Slider) and not it.whole) for it in changed):
            return PROMPT
        return STILL_BRIEF if previous.was_brief else BRIEF

    def advance(self) -> dict[str, Any]:
        done = self._run_slice()
        reply: dict[str, Any] = {"done": done, "progress": float(self.frame.progress)}
        if done or self.pace.should_draw():
            reply["quotes"] = self._quotes()
            reply["frame"] = self.screen.update(
                self.frame.describe(self.request["rooms"]), self.request["words"]
            )
            self.pace.drawn()
        return reply | ({"record": plain(self.frame.record)} if done else {})

    @np.errstate(all="ignore")  # overflow is a result here, and it is drawn
    def _run_slice(self) -> bool:
        """Whether the run has ended."""
        self.slices += 1
        self.pace.begin_slice()
        for count, self.frame in enumerate(self.frames):  # noqa: B020
            probably_last = not count and self.frame.progress >= 1
            if self.pace.should_pause(self.frame.progress) and not probably_last:
                return False
        self.was_brief = self.slices == 1 and count > 0
        return True

    def _quotes(self) -> list[str]:
        """The values in the prose that follow this experiment."""
        if not self.request["quotes"]:
            return []
        result = Result(self.frame.values())
        return [self._quote(result, **quote) for quote in self.request["quotes"]]

    def _quote(self, result: Result, name: str, expression: str, format: str) -> str:
        try:
            return quoted(evaluate(expression, {name: result}), format, self.request["words"])
        except ArithmeticError, LookupError, TypeError, ValueError, AttributeError:
            return "–"  # the build checked the expression; at this setting, or mid-run, it has no value


jobs: dict[str, Job] = {}


def start(experiment: str, request: dict[str, Any]) -> bytes:
    """Replace whatever `experiment` was running, and run the first slice."""
    jobs[experiment] = Job(request, jobs.get(experiment))
    return advance(experiment)


def advance(experiment: str) -> bytes:
    return pack(jobs[experiment].advance())
