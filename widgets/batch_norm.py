from collections.abc import Iterator
from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.data import LOW_LOSS, curve
from engine.inspection import hidden_activations
from engine.network import Network
from engine.optimizers import Momentum
from engine.training import Run, train
from livechalk.kit import Axis, Colour, Dots, Frame, Line, Plot, Readout, Rule, Say
from livechalk.kit import Seed, Stops, Timeline, remember, widget
from widgets.common.plots import baseline_rule

STEPS, WIDTH = 300, 8


@remember(most=8)
def run_for(layers: int, normalised: bool, seed: int) -> Run:
    network = Network([WIDTH] * layers, "sigmoid", batch_norm=normalised, seed=seed)
    return Run(network, curve(seed=seed), Momentum(0.02), every=5, snapshots=True)


def outputs_at(run: Run, step: int) -> Array:
    """Indexed by layer, neuron and example."""
    return np.array(hidden_activations(run.at(step).network, run.data.x))


def spread_plot(outputs: Array, colour: Colour, title: Say) -> Plot:
    """For each neuron, a dot at its mean output and a line from its lowest to its highest."""
    layers = range(1, len(outputs) + 1)
    places = np.add.outer(layers, np.linspace(-0.3, 0.3, WIDTH)).ravel()
    each = outputs.reshape(len(places), -1)
    return Plot(
        Line(
            np.column_stack([places, places]),
            np.column_stack([each.min(axis=1), each.max(axis=1)]),
            colour=colour,
            width=1,
        ),
        Dots(places, each.mean(axis=1), colour=colour, size=1.5),
        x=Axis("layer", 0.5, len(outputs) + 0.5, ticks=[*layers]),
        y=Axis("range of each neuron's output", 0, 1),
        title=title,
    )


def judge(plain: Run, normed: Run) -> Say:
    good = LOW_LOSS * plain.data.variance
    if plain.loss < good:
        return Say("This network learns without batch norm.")
    if normed.loss < good:
        return Say("In the time allowed, this network learns only with batch norm.")
    return Say("In the time allowed, neither network learns the curve.")


@widget
def batch_norm(
    layers: Annotated[int, Stops((1, 2, 4, 8), label="hidden layers")] = 8,
    step: Annotated[int, Timeline(0, STEPS, 5, seconds=8, label="look inside at step")] = 0,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """Does the signal reach the last layer?"""
    plain, normed = run_for(layers, False, seed), run_for(layers, True, seed)
    for progress in train(plain, normed, steps=STEPS):
        without, with_it = outputs_at(plain, step), outputs_at(normed, step)
        yield Frame(
            Plot(
                baseline_rule(plain.data),
                Rule(x=step, colour="muted"),
                Line(plain.steps, plain.losses, label="without"),
                Line(normed.steps, normed.losses, label="with", colour="train"),
                x=Axis("step", 0, STEPS),
                y=Axis("loss (log scale)", 0.005, 5, log=True),
                title="Loss during training",
            ),
            spread_plot(without, "ink", Say("Without batch norm")),
            spread_plot(with_it, "train", Say("With batch norm")),
            progress=progress,
            verdict=judge(plain, normed) if progress == 1 else Say("Training…"),
            plain=Readout("final loss without", plain.loss),
            normed=Readout("final loss with", normed.loss),
            baseline=Readout("baseline", plain.data.variance),
            plain_ranges=np.ptp(without, axis=2).mean(axis=1),
            normed_ranges=np.ptp(with_it, axis=2).mean(axis=1),
        )
