"""The widgets of one page, run in the browser's worker a slice of time at a time.

The page asks for each slice, so between any two it can change the settings or turn to another experiment.
"""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

import numpy as np

from livechalk.kit import stopwatch
from livechalk.kit.declaration import load
from livechalk.kit.expressions import Result, evaluate
from livechalk.kit.frame import Frame
from livechalk.kit.numbers import plain
from livechalk.kit.wire import Screen, pack
from livechalk.kit.words import quoted

SLICE = 0.0025  # seconds, after which the next frame ends a slice and a new setting can have the worker
BRIEF = 0.045  # a run this short is drawn only when whole, so that a drag shows results and not beginnings
STILL_BRIEF = 0.075  # the same after such a run, or a drag would flicker between the two
LATER_SLICE = 0.007  # once a run has been left alone: long enough to go on while the page paints
LEFT_ALONE = 0.1
BETWEEN_FRAMES = 0.06  # describing a frame takes time from training, so a long run is drawn less often

stopwatch.running = True


class Job:
    """One widget at one setting. `request` holds widget, settings, words, quotes and rooms."""

    def __init__(self, request: dict[str, Any], previous: "Job | None") -> None:
        self.request = request
        self.screen: Screen = previous.screen if previous else Screen()
        self.brief = STILL_BRIEF if previous and previous.was_brief else BRIEF
        self.was_brief: bool = False
        self.frames: Iterator[Frame] = load(request["widget"]).frames(request["settings"])
        self.frame: Frame
        self.started, self.next_drawing = perf_counter(), 0.0
        self.first: tuple[float, float] | None = None  # the time and progress of the first frame

    def advance(self) -> dict[str, Any]:
        began, done = perf_counter(), True
        with np.errstate(all="ignore"):  # overflow is a result here, and it is drawn
            for count, self.frame in enumerate(self.frames):  # noqa: B020
                probably_last = not count and self.frame.progress >= 1
                if self._should_pause(began) and not probably_last:
                    done = False
                    break
        if done and not self.next_drawing:
            self.was_brief = count > 0
        reply: dict[str, Any] = {"done": done, "progress": float(self.frame.progress)}
        if done or perf_counter() > self.next_drawing:
            reply["quotes"] = self._quotes()
            reply["frame"] = self.screen.update(
                self.frame.describe(self.request["rooms"]), self.request["words"]
            )
            self.next_drawing = perf_counter() + BETWEEN_FRAMES
        return reply | ({"record": plain(self.frame.record)} if done else {})

    def _should_pause(self, began: float) -> bool:
        now = perf_counter()
        if not self.next_drawing and self._may_be_brief(now):
            return False
        return now - began > (LATER_SLICE if now - self.started > LEFT_ALONE else SLICE)

    def _may_be_brief(self, now: float) -> bool:
        """Judged by the pace since the first frame, whose progress may be mostly remembered work."""
        spent, progress = now - self.started, min(1, self.frame.progress)
        if not self.first:
            self.first = now, progress
            return spent < SLICE + self.brief * progress
        time_then, progress_then = self.first
        return (1 - progress) * (now - time_then) < (self.brief - spent) * (progress - progress_then)

    def _quotes(self) -> list[str]:
        """The values in the prose that follow this experiment."""
        if not self.request["quotes"]:
            return []
        result = Result(self.frame.values())
        return [self._quote(result, **quote) for quote in self.request["quotes"]]

    def _quote(self, result: Result, name: str, expression: str, format: str) -> str:
        try:
            return quoted(evaluate(expression, {name: result}), format, self.request["words"])
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError):
            return "–"  # the build checked the expression; at this setting, or mid-run, it has no value


jobs: dict[str, Job] = {}


def start(experiment: str, request: dict[str, Any]) -> bytes:
    """Replace whatever `experiment` was running, and run the first slice."""
    jobs[experiment] = Job(request, jobs.get(experiment))
    return advance(experiment)


def advance(experiment: str) -> bytes:
    return pack(jobs[experiment].advance())
