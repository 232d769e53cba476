from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.data import LOW_LOSS, curve
from livechalk.kit import Axis, Frame, Handle, Line, Plot, Points, Readout, Say, Seed, widget
from widgets.common.plots import CURVE_X, fit_plot

ENDS = (-2.5, 2.5)
CORNERS = ((-2.5, 1.2), (-1.2, 0.2), (0.2, 1.2), (1.4, -0.6), (2.5, 0.8))


@widget
def bends(
    corners: Annotated[tuple[tuple[float, float], ...], Points(x=ENDS, y=(-2, 2))] = CORNERS, seed: Seed = 0
) -> Frame:
    """Build a curve out of bends"""
    data = curve(seed=seed)
    at, heights = np.array(sorted(corners)).T
    at += 1e-6 * np.arange(len(at))  # two corners at one x would need an infinite slope
    slopes = np.diff(heights) / np.diff(at)
    turns = np.diff(slopes, prepend=0)  # each neuron's weight is the change of slope at its corner

    def neurons(x: Array) -> Array:
        return turns[:, None] * np.maximum(0, x - at[:-1, None])

    def predict(x: Array) -> Array:
        return heights[0] + neurons(x).sum(axis=0)

    loss = np.mean((predict(data.x) - data.y) ** 2)
    if loss < LOW_LOSS * data.variance:
        verdict = Say("That follows the wave. You have just trained a neural network by hand.")
    else:
        verdict = Say("Not there yet. Put a corner on each peak and in each dip.")

    return Frame(
        fit_plot(data, predict, Handle("corners", *np.array(corners).T, colour="model"), title="Your curve"),
        Plot(
            *(
                Line(CURVE_X, piece, colour="positive" if turn > 0 else "negative")
                for turn, piece in zip(turns, neurons(CURVE_X), strict=True)
            ),
            Line(CURVE_X, predict(CURVE_X), label="sum + constant", colour="model", width=2.5),
            x=Axis("input x", -2.6, 2.6),
            y=Axis("output y", -5, 5),
            title="The four bends that make it",
        ),
        verdict=verdict,
        loss=Readout("loss", loss),
    )
