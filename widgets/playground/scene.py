"""Trains what the sandbox's controls ask for, and lays out the result."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from math import ceil
from typing import Any

from engine.data import Data
from engine.diagnosis import diagnose
from engine.history import History
from engine.metrics import accuracy, likeliest_class
from engine.training import Run, train
from livechalk.kit import File, Frame, Readout, Say, Text
from widgets.playground.controls import idle_controls
from widgets.playground.diagram import Diagram
from widgets.playground.opinion import FREE_TESTS, INSTANT_TESTS, opinion
from widgets.playground.runs import examination_of
from widgets.playground.script import script_for
from widgets.playground.settings import Settings
from widgets.playground.views import DataView, losses_plot

LAYOUT = ([8, 5], [2, 1])
SLICES_PER_FRAME = 7  # a new frame costs more than a slice of training


def obstacle(settings: Settings) -> Say | None:
    training, validation = settings.problem.parts
    if not settings.problem.used_features:
        return Say("Tick at least one input feature.")
    if not len(validation) or len(training) < 2 or not training.variance:
        return Say("Click or drag on the plot to add points. For two classes, use both pens.")
    return None


def share_right(run: History, data: Data) -> float:
    return accuracy(data.y, likeliest_class(run.predict(data.x)))


@dataclass
class Scene:
    settings: Settings
    step: int
    view: DataView
    pinned: list[tuple[Settings, int]]  # at most one

    def frames(self, with_tests: bool) -> Iterator[Frame]:
        if advice := obstacle(self.settings):
            yield Frame(Text(advice), self.view.plot(None), layout=(LAYOUT[0], ()), locked=self.locked)
            return
        examination = examination_of(self.settings)
        for run, step in [(examination.run, self.step), *self.pinned_runs()]:
            for count, progress in enumerate(takewhile(lambda share: share < 1, train(run, steps=step))):
                if count % SLICES_PER_FRAME == 0:
                    latest = self.frame(opinion(examination.evidence(INSTANT_TESTS, self.step)))
                latest.progress = 0.9 * progress
                yield latest

        tests: tuple[str, ...] = FREE_TESTS
        if with_tests:
            waiting = self.frame(Text(Say("Running the tests…")))
            for tests in examination.follow_chart(self.step, FREE_TESTS):
                waiting.progress = len(tests) / 10
                yield waiting
        evidence = examination.evidence(tests, self.step)
        yield self.frame(opinion(evidence), fault=diagnose(evidence).fault or "")

    @property
    def locked(self) -> list[str]:
        return idle_controls(self.settings)

    def pinned_runs(self) -> list[tuple[Run, int]]:
        return [(examination_of(it).run, step) for it, step in self.pinned if not obstacle(it)]

    def frame(self, notes: Text, **rest: Any) -> Frame:
        examination, problem = examination_of(self.settings), self.settings.problem
        run, recipe = examination.run.at(self.step), examination.recipe
        pinned = next((run.at(step) for run, step in self.pinned_runs()), None)
        diagram = Diagram(run.network, problem, self.view.zoom)
        steps_per_epoch = ceil(len(run.data) / self.settings.batch_size)
        values: dict[str, Any] = {
            "loss": Readout(Say("training loss"), run.loss),
            "validation": Readout(Say("validation loss"), run.loss_on("validation")),
            "epochs": Readout(Say("epochs"), run.step // steps_per_epoch),
        }
        if problem.has_classes:
            values["accuracy"] = Readout(
                Say("validation accuracy"), share_right(run, recipe.validation), ".0%"
            )
        if pinned:
            values["pinned"] = Readout(Say("pinned run's validation loss"), pinned.loss_on("validation"))
        return Frame(
            diagram.plot(),
            self.view.plot(diagram),
            losses_plot(run, recipe, self.step, pinned),
            notes,
            layout=LAYOUT,
            locked=self.locked,
            files=[File(Say("Download script"), "run.py", lambda: script_for(self.settings, self.step))],
            **values | rest,
        )
