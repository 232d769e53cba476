"""The course's recurring pictures: a model over its data, its loss over time, and its path over a map."""

from collections.abc import Callable

import numpy as np

from engine.arrays import Array
from engine.data import Data, true_curve
from engine.history import History
from livechalk.kit import Axis, Colour, Dots, Layer, Line, Plot, Rule, Words

CURVE_X = np.linspace(-2.5, 2.5, 161)


def fit_plot(
    data: Data,
    predict: Callable[[Array], Array] | None,
    *more: Layer | None,
    title: Words = "What the model has learnt",
) -> Plot:
    """Points from `engine.data.curve`, and the model's curve through them."""
    size = 2.6 if len(data) > 40 else 4
    return Plot(
        Dots(data.x, data.y, label="training data", colour="train", size=size, opacity=0.7),
        *more,
        Line(CURVE_X, predict(CURVE_X), label="model", colour="model", width=2.5) if predict else None,
        x=Axis("input x", -2.6, 2.6),
        y=Axis("output y", -2.4, 2.4),
        title=title,
    )


def truth_line() -> Line:
    return Line(CURVE_X, true_curve(CURVE_X), label="true curve", colour="truth")


def baseline_rule(data: Data) -> Rule:
    return Rule(y=data.variance, label="baseline")


def loss_plot(run: History, steps: int, *more: Layer | None, low: float = 0.005, high: float = 5) -> Plot:
    """The training loss so far, against the give-up baseline."""
    return Plot(
        baseline_rule(run.data),
        Line(run.steps, run.losses, label="training loss", colour="train"),
        *more,
        x=Axis("step", 0, steps),
        y=Axis("loss (log scale)", low, high, log=True),
        title="Loss during training",
    )


def trail(path: Array, colour: Colour) -> Line:
    """Without the far leaps of a diverging run, which would paint over the whole map."""
    near = np.hypot(*path.T) < 12
    return Line(*np.where(near, path.T, np.nan), colour=colour, width=1.5 if near.all() else 0.75)
