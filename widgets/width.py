from collections.abc import Iterator
from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.data import curve
from engine.network import Network
from engine.optimizers import Adam
from engine.training import Run, train
from livechalk.kit import Axis, Colour, Dots, Frame, Layer, Line, Plot, Readout, Say, Span
from livechalk.kit import Choice, Seed, Stops, remember, widget
from widgets.common.noisy_curve import SAMPLE
from widgets.common.plots import CURVE_X, fit_plot, truth_line

WIDTHS = (1, 2, 4, 8, 24)
STARTS = 3
SETUPS = {"noisy": ("tanh", 0.3, 2000), "clean": ("relu", 0.1, 1000)}  # activation, noise, steps
SETUP_NAMES = {"noisy": "noisy data, tanh", "clean": "clean data, ReLU"}


@remember(most=2)
def runs_by_width(setup: str, seed: int) -> dict[int, list[Run]]:
    activation, noise, _ = SETUPS[setup]
    data, held_out = curve(20, noise, seed, SAMPLE), {"test": curve(300, noise, seed, "test")}

    def run(units: int, start: int) -> Run:
        network = Network([units, units], activation, seed=STARTS * seed + start)
        return Run(network, data, Adam(0.01), held_out=held_out, every=100)

    return {units: [run(units, start) for start in range(STARTS)] for units in WIDTHS}


def spread(losses: Array, label: str, colour: Colour, shift: float) -> list[Layer]:
    """A row of `losses` for each width: its mean, one standard deviation each way, and every single run."""
    places, means = np.arange(len(WIDTHS)) + shift, losses.mean(axis=1)
    return [
        Dots(places.repeat(STARTS) + shift, losses.ravel(), colour=colour, size=1.8, opacity=0.5),
        Line(places, means, label=label, colour=colour),
        Dots(places, means, error=losses.std(axis=1, ddof=1), colour=colour),
    ]


def judge(tests: Array) -> Say:
    best = tests.mean(axis=1).argmin()
    if WIDTHS[best] == max(WIDTHS):
        return Say("Shrinking does not help here: the widest network has the lowest mean test loss.")
    if tests[best].max() < tests[-1].min():
        return Say("Shrinking helps here: width {best} beats the widest from every start.", best=WIDTHS[best])
    return Say("Width {best} has the lowest mean, but its runs overlap with the widest's.", best=WIDTHS[best])


@widget
def width(
    units: Annotated[int, Stops(WIDTHS, label="units per layer")] = 24,
    setup: Annotated[str, Choice(SETUP_NAMES, label="set-up")] = "noisy",
    seed: Seed = 0,
) -> Iterator[Frame]:
    """Does a smaller network overfit less?"""
    runs, chosen = runs_by_width(setup, seed), WIDTHS.index(units)
    for progress in train(*(run for starts in runs.values() for run in starts), steps=SETUPS[setup][-1]):
        trains = np.array([[run.loss for run in starts] for starts in runs.values()])
        tests = np.array([[run.loss_on("test") for run in starts] for starts in runs.values()])
        yield Frame(
            Plot(
                Span(x=(chosen - 0.3, chosen + 0.3)),
                *spread(trains, "training loss", "train", -0.06),
                *spread(tests, "test loss", "test", 0.06),
                x=Axis("units per layer", -0.4, 4.4, ticks=dict(enumerate(map(str, WIDTHS)))),
                y=Axis("loss", 0, max(0.8, 1.1 * tests.max())),
                title="Final losses at each width",
            ),
            fit_plot(
                runs[units][0].data,
                None,
                truth_line(),
                Line(CURVE_X, [run.predict(CURVE_X) for run in runs[units]], colour="model", width=1.6),
                title="Same data, three random starts",
            ),
            progress=progress,
            verdict=judge(tests) if progress == 1 else Say("Training…"),
            train=Readout("mean training loss", trains[chosen].mean()),
            test=Readout("mean test loss", tests[chosen].mean()),
            luck=Readout("worst start − best start", np.ptp(tests[chosen])),
            trains=dict(zip(WIDTHS, trains.mean(axis=1), strict=True)),
            tests=dict(zip(WIDTHS, tests.mean(axis=1), strict=True)),
            lucks=dict(zip(WIDTHS, np.ptp(tests, axis=1), strict=True)),
        )
