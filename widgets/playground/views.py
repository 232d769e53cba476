"""The data with the model over it, and the losses."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

import numpy as np

from engine.arrays import Array, grid_points
from engine.data import Data
from engine.history import History
from engine.recipe import Recipe
from engine.statistics import constant_loss
from livechalk.kit import Axis, Colour, Dots, Heat, Layer, Line, Pen, Plot, Rule, Say, Span, remember
from widgets.playground.diagram import Diagram
from widgets.playground.settings import Problem

EDGE = 3.2
MAP_AXIS = np.linspace(-EDGE, EDGE, 72)
MAP_POINTS = grid_points(MAP_AXIS, MAP_AXIS)
CURVE_POINTS = grid_points(np.linspace(-EDGE, EDGE, 161), np.zeros(1))


@remember(most=2)
def dots(problem: Problem, show_validation: bool) -> list[Layer]:
    """Validation points are hollow."""
    parts = problem.parts[: 1 + show_validation]
    return [layer for index, part in enumerate(parts) for layer in dots_of(part, problem, index == 1)]


def dots_of(data: Data, problem: Problem, hollow: bool) -> Iterator[Dots]:
    if problem.is_curve:
        yield Dots(data.x[:, 0], data.y, colour="validation" if hollow else "train", size=2.6, hollow=hollow)
        return
    classes: dict[Colour, Array] = {"positive": data.y > 0, "negative": data.y <= 0}
    for colour, chosen in classes.items():
        yield Dots(data.x[chosen, 0], data.x[chosen, 1], colour=colour, size=2.8, hollow=hollow)


@dataclass
class DataView:
    """The controls that change the picture, and not the run."""

    problem: Problem
    pen: str
    show_validation: bool
    sharp: bool
    zoom: tuple[float, float]

    def answers(self, diagram: Diagram) -> Layer:
        if self.problem.is_curve:
            return Line(CURVE_POINTS[:, 0], diagram.magnified(CURVE_POINTS), colour="model", width=2.5)
        answers = diagram.magnified(MAP_POINTS).reshape(len(MAP_AXIS), -1)
        return Heat(MAP_AXIS, MAP_AXIS, np.sign(answers) if self.sharp else answers, opacity=0.5)

    def plot(self, diagram: Diagram | None) -> Plot:
        problem, magnified = self.problem, diagram and not diagram.shows_output
        points = dots(problem, self.show_validation or problem.is_drawn)
        answers = [self.answers(diagram)] if diagram else []
        return Plot(
            Span(x=(-EDGE, EDGE), y=(-EDGE, EDGE), opacity=0.06),
            *(points + answers if problem.is_curve else answers + points),
            {"drawn": Pen(self.pen), "drawn_curve": Pen("sketch")}.get(problem.dataset),
            x=Axis("", -EDGE, EDGE, ticks=[]),
            y=Axis("", -EDGE, EDGE, ticks=[]),
            equal=True,
            title="The magnified unit" if magnified else "Data and model",
            alt="y against x₁" if problem.is_curve else "A map, with x₁ across and x₂ up",
        )


def loss_lines(run: History, pinned: bool = False) -> Iterator[Line]:
    training, validation = run.losses, run.losses_on("validation")
    look: dict[str, Any] = {"dash": "dotted", "opacity": 0.7} if pinned else {"width": 1.6}
    yield Line(
        run.steps, training, label=Say("pinned") if pinned else Say("training"), colour="train", **look
    )
    yield Line(run.steps, validation, label="" if pinned else Say("validation"), colour="validation", **look)


def losses_plot(run: History, recipe: Recipe, step: int, pinned: History | None) -> Plot:
    baseline = constant_loss(recipe.training, recipe.loss)
    floor = 1e-3 if np.nanmin(run.losses) > 1e-3 else 1e-6
    last = max(1, step, pinned.step if pinned else 0)
    return Plot(
        Rule(y=baseline, label="baseline"),
        *(Rule(x=phase.until, colour="muted", dash="dotted") for phase in recipe.earlier),
        *(loss_lines(pinned, pinned=True) if pinned else []),
        *loss_lines(run),
        x=Axis(Say("step"), 0, 1000 * ceil(last / 1000)),
        y=Axis(Say("loss"), floor, 3, log=True),
        title="Loss during training",
    )
