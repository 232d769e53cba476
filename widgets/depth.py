from collections.abc import Iterator
from typing import Annotated

from engine.data import LOW_LOSS, curve
from engine.inspection import gradient_sizes
from engine.network import Network
from engine.optimizers import Momentum
from engine.training import Run, train
from livechalk.kit import Axis, Bars, Frame, Plot, Readout, Say
from livechalk.kit import Choice, Seed, Stops, Timeline, remember, widget
from widgets.common.controls import Activation
from widgets.common.plots import baseline_rule, fit_plot, loss_plot
from widgets.common.timeline import at_the_end

DEPTHS = (0, 1, 2, 3, 4, 6, 8)
STEPS = 900
SCALES = {1: "×1", 1.41: "×√2", 4: "×4"}


@remember(most=3)
def runs_by_depth(activation: str, scale: float, seed: int) -> dict[int, Run]:
    data = curve(seed=seed)
    networks = {layers: Network([10] * layers, activation, scale=scale, seed=seed) for layers in DEPTHS}
    return {
        layers: Run(network, data, Momentum(0.05), every=10, snapshots=True)
        for layers, network in networks.items()
    }


def judge(layers: int, losses: dict[int, float], baseline: float) -> Say:
    best_shallower = min([losses[fewer] for fewer in DEPTHS if fewer < layers], default=baseline)
    if layers and not losses[layers] < best_shallower + 0.1 * baseline:
        return Say("A shallower network does clearly better, so this is failed optimization, not model bias.")
    if losses[layers] < LOW_LOSS * baseline:
        return Say("This network has learnt: its loss is far below the baseline.")
    if not layers:
        return Say("A straight line cannot bend, however long it trains: this is model bias.")
    return Say("The loss is high, but no shallower network does clearly better. That alone settles nothing.")


@widget
def depth(
    layers: Annotated[int, Stops(DEPTHS, label="hidden layers")] = 8,
    activation: Activation = "sigmoid",
    scale: Annotated[float, Choice(SCALES, label="initial weights")] = 1,
    step: Annotated[int, Timeline(0, STEPS, 10)] = STEPS,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """Seven networks, from no hidden layer to eight"""
    runs = runs_by_depth(activation, scale, seed)
    data = runs[layers].data
    sizes = gradient_sizes(runs[layers].at(0).network, data)
    gradients = Plot(
        Bars([str(layer) for layer in range(1, layers + 1)] + ["out"], sizes, colour="muted", figures=None),
        x="layer, from input to output",
        y=Axis("gradient size (log scale)", 1e-7, 100, log=True),
        title="Gradient reaching each layer at the start",
    )
    for progress in train(*runs.values(), steps=step):
        run = runs[layers].at(step)
        losses = {count: each.at(step).loss for count, each in runs.items()}
        yield Frame(
            Plot(
                Bars(
                    [*map(str, DEPTHS)],
                    [*losses.values()],
                    colour="train",
                    chosen=DEPTHS.index(layers),
                    figures=".3f",
                ),
                baseline_rule(data),
                x="hidden layers",
                y=Axis("training loss", 0, 0.9),
                title="Loss at each depth",
            ),
            loss_plot(run, STEPS),
            fit_plot(data, run.predict),
            gradients,
            progress=progress,
            verdict=at_the_end(judge(layers, losses, data.variance), step, STEPS, progress),
            loss=Readout("training loss", run.loss),
            baseline=Readout("baseline", data.variance),
            fading=Readout("first ÷ last gradient", sizes[0] / sizes[-1]),
            losses=losses,
            steps=STEPS,
        )
