"""Few points, much noise and a roomy network: the set-up in which overfitting shows."""

import numpy as np

from engine.data import curve
from engine.history import History
from engine.network import Network
from engine.optimizers import Adam
from engine.training import Run
from livechalk.kit import Axis, Dots, Layer, Line, Plot, Rule
from widgets.common.plots import fit_plot, truth_line

NOISE = 0.3
STEPS = 3000
SAMPLE = "scarce"  # picked from five, so that seed 0 behaves like a typical seed; the lectures say so


def noisy_run(points: int, l2: float, seed: int, every: int = 100, snapshots: bool = False) -> Run:
    held_out = {
        "validation": curve(20, NOISE, seed, "validation"),
        "test": curve(300, NOISE, seed, "test"),
    }
    network, data = Network([24, 24], "tanh", seed=seed), curve(points, NOISE, seed, SAMPLE)
    return Run(network, data, Adam(0.01), l2=l2, held_out=held_out, every=every, snapshots=snapshots)


def fit_and_truth(run: History) -> Plot:
    return fit_plot(run.data, run.predict, truth_line())


def sweep_plot(runs: list[Run], places: list[float], *more: Layer, x: Axis, title: str) -> Plot:
    """Both losses of each run, at its place along `x`."""
    train, test = np.array([(run.loss, run.loss_on("test")) for run in runs]).T
    return Plot(
        Rule(y=NOISE**2, label="noise floor", colour="truth"),
        Line(places, train, label="training loss", colour="train"),
        Dots(places, train, colour="train"),
        Line(places, test, label="test loss", colour="test"),
        Dots(places, test, colour="test"),
        *more,
        x=x,
        y=Axis("loss", 0, max(0.5, 1.1 * test.max())),
        title=title,
    )
