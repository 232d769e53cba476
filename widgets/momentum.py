from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.optimizers import Momentum
from engine.surfaces import descend
from livechalk.kit import Axis, Dots, Frame, Handle, Line, Plot, Readout, Rule, Say
from livechalk.kit import Slider, Timeline, Toggle, remember, widget
from widgets.common.timeline import at_the_end
from widgets.common.wells import DEEP, HILLTOP, SHALLOW, WELL, well_plot

STEPS = 300
BETAS = np.arange(100) / 100


@remember(most=4)
def paths_from(start: float) -> Array:
    """A column for each β, all rolled at once. The first, with β = 0, is plain gradient descent."""
    return descend(WELL, np.full(len(BETAS), start), Momentum(0.01, BETAS), STEPS)


def judge(crossed: Array, path: Array) -> Say:
    if np.ptp(path[-40:]) > 1:
        return Say("So little friction that the ball is still swinging when time runs out.")
    if not crossed.any():
        return Say("The ball never gets over the hill, and stays in the first well that it meets.")
    if not crossed[-1]:
        return Say("The ball gets over the hill, but has enough speed to roll back again.")
    if path[-1] < HILLTOP:
        return Say("The ball gets over the hill and ends in the deep well.")
    return Say("The ball overshoots the deep well and ends in the shallow one.")


def endings_plot(ends: Array, chosen: int) -> Plot:
    return Plot(
        Rule(y=HILLTOP, label="hilltop"),
        Dots(BETAS, ends, colour="momentum", size=2),
        Handle("beta", BETAS[chosen], ends[chosen], along="x", colour="momentum"),
        x=Axis("momentum β", 0, 1),
        y=Axis("", -2, 2, ticks={DEEP: "deep", SHALLOW: "shallow"}),
        title="Where each β ends",
    )


@widget
def momentum(
    beta: Annotated[float, Slider(0, 0.99, 0.01, label="momentum β")] = 0.7,
    start: Annotated[float, Slider(-1.9, 1.9, 0.01)] = 1.8,
    step: Annotated[int, Timeline(0, STEPS, seconds=12)] = STEPS,
    survey: Annotated[bool, Toggle(label="show every β")] = False,
) -> Frame:
    """Two balls, one of them with a memory"""
    paths, chosen = paths_from(start), round(100 * beta)
    crossed = (paths < HILLTOP) != (start < HILLTOP)
    plain, heavy = paths[: step + 1, 0], paths[: step + 1, chosen]
    trail = np.linspace(heavy.min(), heavy.max(), 80)

    return Frame(
        well_plot(
            start,
            Line(trail, WELL.loss(trail), colour="momentum", width=5, opacity=0.35),
            Dots(heavy[-1], WELL.loss(heavy[-1]), label="momentum", colour="momentum", size=8),
            Dots(plain[-1], WELL.loss(plain[-1]), label="GD", colour="gd", size=5),
            high=8,
        ),
        Plot(
            Line(np.arange(step + 1), WELL.loss(plain), label="GD", colour="gd"),
            Line(np.arange(step + 1), WELL.loss(heavy), label="momentum", colour="momentum"),
            x=Axis("step", 0, STEPS),
            y=Axis("loss", -0.5, 3),
            title="Loss along the way",
        ),
        *([endings_plot(paths[-1], chosen)] if survey else []),
        verdict=at_the_end(judge(crossed[:, chosen], paths[:, chosen]), step, STEPS),
        plain_loss=Readout("loss with GD", WELL.loss(plain[-1]), ".2f"),
        loss=Readout("loss with momentum", WELL.loss(heavy[-1]), ".2f"),
        threshold=min(BETAS[crossed.any(axis=0)], default=None),
        crossed=crossed[:, chosen].any(),
        ends_deep=heavy[-1] < HILLTOP,
        largest_rise=np.diff(WELL.loss(heavy)).max(initial=0),
    )
