from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.data import Data, true_sine
from engine.linear import fit_every_degree
from livechalk.kit import Axis, Frame, Handle, Line, Plot, Readout, Rule, Say, Seed, Slider, remember, widget
from widgets.common.wave import HIGHEST, NOISE, TWELVE_X, WAVE_X, twelve_points, wave_plot

DATA_SETS, SHOWN = 60, 20
DEGREES = range(HIGHEST + 1)


@remember(most=2)
def refits(seed: int) -> Array:
    """Predictions, indexed by data set, degree and x. The sets differ only in their noise."""
    targets = np.column_stack([twelve_points(seed, f"set {n}").y for n in range(DATA_SETS)])
    return fit_every_degree(Data(TWELVE_X, targets), HIGHEST).predict(WAVE_X)


@widget
def bias_variance(
    degree: Annotated[int, Slider(0, HIGHEST, label="polynomial degree")] = 1, seed: Seed = 0
) -> Frame:
    """The same model on sixty data sets"""
    curves = refits(seed)
    average = curves.mean(axis=0)
    bias = np.mean((average - true_sine(WAVE_X)) ** 2, axis=1)
    variance = curves.var(axis=0).mean(axis=1)
    total = np.mean((curves - true_sine(WAVE_X)) ** 2, axis=(0, 2)) + NOISE**2
    if bias[degree] > variance[degree]:
        verdict = Say("Bias is the larger part: the fits agree with each other more than with the truth.")
    else:
        verdict = Say("Variance is the larger part: the fits differ more than their average errs.")

    return Frame(
        wave_plot(
            Line(WAVE_X, curves[:SHOWN, degree], colour="model", width=1, opacity=0.3),
            Line(WAVE_X, average[degree], label="average fit", colour="model", width=3),
            title="Twenty of the fits",
        ),
        Plot(
            Rule(y=NOISE**2, label="noise", colour="truth"),
            Line(DEGREES, bias, label="bias²"),
            Line(DEGREES, variance, label="variance", colour="model"),
            Line(DEGREES, total, label="total", colour="validation", width=3),
            Handle("degree", degree, min(total[degree], 0.7), along="x", colour="validation"),
            x=Axis("polynomial degree", -0.3, HIGHEST + 0.3),
            y=Axis("loss on new data", 0, 0.7),
            title="Where the loss comes from",
        ),
        verdict=verdict,
        bias=Readout("bias²", bias[degree], ".3f"),
        variance=Readout("variance", variance[degree], ".3f"),
        noise=Readout("noise", NOISE**2, ".3f"),
        total=Readout("total", total[degree], ".3f"),
    )
