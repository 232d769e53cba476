from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated

from engine.arrays import random_stream
from engine.data import curve
from engine.inspection import layer_weights
from engine.layers import Dense
from engine.network import Network
from engine.optimizers import Adam
from engine.training import Run, train
from livechalk.kit import Axis, Frame, Line, Plot, Readout, Say
from livechalk.kit import Choice, Seed, Stops, Timeline, remember, widget
from widgets.common.noisy_curve import NOISE, SAMPLE
from widgets.common.plots import CURVE_X, fit_plot, truth_line
from widgets.common.wiring import wiring_plot

STEPS, WIDTH = 2000, 24
MODES = {"training": "training", "predicting": "predicting"}


@remember
def run_for(p: float, seed: int) -> Run:
    network, data = Network([WIDTH, WIDTH], "tanh", dropout=p, seed=seed), curve(20, NOISE, seed, SAMPLE)
    return Run(
        network, data, Adam(0.01), held_out={"validation": curve(200, NOISE, seed, "validation")}, every=40
    )


def thinned(network: Network, p: float, mask: int, seed: int) -> Network:
    """The network as one training example meets it: some neurons silenced, and the rest made louder."""
    twin, random = deepcopy(network), random_stream(seed, f"mask {mask}")
    for layer in twin.layers[1:]:
        if isinstance(layer, Dense):
            layer.weights[:, :-1] *= (random.random(WIDTH) >= p) / (1 - p)
    return twin


def judge(loss: float, plain: float) -> Say:
    if loss < 0.9 * plain:
        return Say("Dropout helps here: the validation loss ends {gain:.0%} lower.", gain=1 - loss / plain)
    if loss > 1.1 * plain:
        return Say("Dropout hurts here: the validation loss ends {cost:.0%} higher.", cost=loss / plain - 1)
    return Say("The validation loss ends about where it does without dropout.")


@widget
def dropout(
    p: Annotated[float, Stops((0, 0.05, 0.1, 0.2, 0.5, 0.8), label="chance of dropping, p")] = 0.1,
    mode: Annotated[str, Choice(MODES, label="the network while")] = "training",
    mask: Annotated[int, Timeline(1, 20, seconds=10)] = 1,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """A different team at every step"""
    run, plain = run_for(p, seed), run_for(0, seed)
    for progress in train(run, plain, steps=STEPS):
        shown = thinned(run.network, p, mask, seed) if mode == "training" else run.network
        loss, plain_loss = run.loss_on("validation"), plain.loss_on("validation")
        yield Frame(
            fit_plot(
                run.data,
                shown.predict,
                truth_line(),
                Line(CURVE_X, plain.predict(CURVE_X), label="no dropout", colour="muted", width=1.5),
                title="What the network draws",
            ),
            wiring_plot(layer_weights(shown), title="Hollow neurons are dropped", limit=6),
            Plot(
                Line(plain.steps, plain.losses_on("validation"), label="no dropout", colour="muted"),
                Line(run.steps, run.losses_on("validation"), label="dropout", colour="validation"),
                x=Axis("step", 0, STEPS),
                y=Axis("validation loss", 0, 0.8),
                title="Predicting with every neuron",
            ),
            progress=progress,
            locked=["mask"] if mode == "predicting" else [],
            verdict=judge(loss, plain_loss) if progress == 1 else Say("Training…"),
            loss=Readout("training loss", run.loss),
            held_out=Readout("validation loss", loss),
            plain=Readout("the same without dropout", plain_loss),
            plain_training=plain.loss,
            plain_lowest=plain.losses_on("validation").min(),
        )
