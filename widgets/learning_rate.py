from collections.abc import Iterator
from typing import Annotated

import numpy as np

from engine.data import LOW_LOSS, curve
from engine.history import History
from engine.inspection import dead_shares
from engine.network import Network
from engine.optimizers import OPTIMIZERS
from engine.training import Run, train
from livechalk.kit import Axis, Frame, Handle, Line, Plot, Readout, Say, Span
from livechalk.kit import Seed, Slider, Timeline, Toggle, remember, widget
from widgets.common.controls import OPTIMIZER_NAMES, OptimizerName
from widgets.common.plots import baseline_rule, fit_plot, loss_plot
from widgets.common.timeline import at_the_end

STEPS = 500
RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.7, 1.5, 3)
VERDICTS = {
    "blows up": Say("It blows up: the steps overshoot so far that the loss leaves the chart."),
    "dies": Say("It dies quietly: the output is flat, and the loss rests at the baseline."),
    "learns": Say("It learns: the loss ends far below the baseline."),
    "thrashes": Say("It thrashes: the loss keeps jumping up instead of settling."),
    "stalls": Say("It stalls: most of the second layer is silent, so a higher rate is no cure."),
    "crawls": Say("It crawls: the loss is still high, and falls only slowly."),
}


@remember(most=4)
def run_for(optimizer: str, rate: float, seed: int, every: int = 1) -> Run:
    network = Network([10, 10], "relu", seed=seed)
    return Run(network, curve(seed=seed), OPTIMIZERS[optimizer](rate), every=every, snapshots=True)


@remember(most=1)
def sweep(seed: int) -> dict[str, list[Run]]:
    return {name: [run_for(name, rate, seed, every=50) for rate in RATES] for name in OPTIMIZERS}


def fate_of(run: History) -> str:
    baseline, late = run.data.variance, run.losses[-100:]
    if not run.loss < 10 * baseline:
        return "blows up"
    if run.loss < LOW_LOSS * baseline:
        return "learns"
    if abs(run.loss / baseline - 1) < 0.05 and run.predict(run.data.x).std() < 0.01:
        return "dies"
    if (late[1:] > 1.01 * late[:-1]).any():
        return "thrashes"
    return "stalls" if dead_shares(run.network, run.data.x)[-1] > 0.6 else "crawls"


def windows_plot(runs: dict[str, list[Run]], chosen: Run) -> Plot:
    losses = {name: np.nan_to_num([run.loss for run in runs[name]], nan=np.inf) for name in runs}
    return Plot(
        Span(y=(0.005, LOW_LOSS * chosen.data.variance), opacity=0.12),
        baseline_rule(chosen.data),
        *(Line(RATES, losses[name], label=label, colour=name) for name, label in OPTIMIZER_NAMES.items()),
        Handle("rate", chosen.optimizer.rate, np.fmin(chosen.loss, 5), along="x"),
        x=Axis("learning rate", 0.001, 3, log=True),
        y=Axis("loss (log scale)", 0.005, 5, log=True),
        title="Final loss at each rate",
    )


@widget
def learning_rate(
    rate: Annotated[float, Slider(0.001, 3, log=True, label="learning rate η")] = 0.1,
    optimizer: OptimizerName = "gd",
    compare: Annotated[bool, Toggle(label="compare all rates")] = False,
    step: Annotated[int, Timeline(0, STEPS, seconds=8)] = STEPS,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """One network, one slider, four fates"""
    whole = run_for(optimizer, rate, seed)
    others = sweep(seed) if compare else {}
    for progress in train(whole, *(each for runs in others.values() for each in runs), steps=STEPS):
        run = whole.at(step)
        fate = fate_of(run)
        yield Frame(
            *([windows_plot(others, whole)] if compare else []),
            loss_plot(run, STEPS),
            fit_plot(run.data, run.predict),
            progress=progress,
            verdict=at_the_end(VERDICTS[fate], step, STEPS, progress),
            loss=Readout("training loss", run.loss),
            baseline=Readout("baseline", run.data.variance),
            dead=Readout("silent units in layer 2", dead_shares(run.network, run.data.x)[-1], ".0%"),
            fate=fate,
            steps=run.step,
            usable={
                name: [each.optimizer.rate for each in runs if each.loss < LOW_LOSS * run.data.variance]
                for name, runs in others.items()
            },
        )
