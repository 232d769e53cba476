"""The network as a picture: what each unit computes, and the weights between them."""

import numpy as np

from engine.arrays import Array, grid_points
from engine.inspection import hidden_activations, layer_weights
from engine.network import Network
from engine.planar import PLANE_REACH
from livechalk.kit import Axis, Colour, Handle, Heat, Layer, Line, Links, Note, Plot, Say
from widgets.playground.controls import FEATURE_NAMES, MIDDLE, MOST_UNITS, SPAN
from widgets.playground.settings import Problem

PIXELS, GAP = 20, 5  # along a tile, and between two
HALF = PIXELS / (PIXELS + GAP) / 2  # of a tile's side; a unit and its gap are 1 high
TILE_AXIS = np.linspace(-PLANE_REACH, PLANE_REACH, PIXELS)
TILE_POINTS = grid_points(TILE_AXIS, TILE_AXIS)


def inner_outputs(network: Network, problem: Problem, points: Array) -> list[Array]:
    """For the inputs and for each hidden layer, a row for each unit from the bottom up."""
    inputs = problem.inputs(points)
    return [inputs.T[::-1], *hidden_activations(network, inputs)]


def answers(network: Network, problem: Problem, points: Array) -> Array:
    """A probability is stretched to run from −1 to 1."""
    answer = network.predict(problem.inputs(points))
    return 2 * answer - 1 if problem.has_classes else answer


def shades(outputs: Array) -> Array:
    """Each unit from −1 to 1. Large outputs are scaled down, but a silent unit stays pale."""
    return outputs / np.maximum(1, np.abs(outputs).max(axis=1, keepdims=True))


def map_tiles(x: float, ys: Array, outputs: Array) -> Layer:
    column = np.full((len(outputs), PIXELS + GAP, PIXELS), np.nan)
    column[:, :PIXELS] = shades(outputs).reshape(-1, PIXELS, PIXELS)
    picture, edge = column.reshape(-1, PIXELS)[:-GAP], HALF * (1 - 1 / PIXELS)
    across, up = (
        np.linspace(x - edge, x + edge, PIXELS),
        np.linspace(ys[0] - edge, ys[-1] + edge, len(picture)),
    )
    return Heat(across, up, picture, opacity=0.95)


def curve_tiles(x: float, ys: Array, outputs: Array) -> Layer:
    curves = ys[:, None] + 0.85 * HALF * shades(outputs[:, :PIXELS])
    return Line(x + np.linspace(-HALF, HALF, PIXELS), curves, colour="model", width=1.5)


def outlines(x: float, ys: Array, colour: Colour = "muted", width: float = 0.6) -> Line:
    across, up = HALF * np.array([[-1, 1, 1, -1, -1], [-1, -1, 1, 1, -1]])
    return Line(x + across, ys[:, None] + up, colour=colour, width=width)


class Diagram:
    """Hidden columns grow upwards, so that a handle's height is the number of units below it."""

    def __init__(self, network: Network, problem: Problem, zoom: tuple[float, float]) -> None:
        self.network, self.problem, self.zoom = network, problem, zoom
        self.columns = inner_outputs(network, problem, TILE_POINTS)
        self.columns.append(answers(network, problem, TILE_POINTS)[None])
        self.xs = np.linspace(0, SPAN, len(self.columns))
        self.ys = [np.arange(len(column)) + 0.2 for column in self.columns]
        for end in 0, -1:
            self.ys[end] += MIDDLE - self.ys[end].mean()
        self.column = int(np.abs(self.xs - zoom[0]).argmin())
        self.row = int(np.abs(self.ys[self.column] - zoom[1]).argmin())

    @property
    def shows_output(self) -> bool:
        return self.column == len(self.columns) - 1

    def magnified(self, points: Array) -> Array:
        """The output of the unit nearest to the magnifier."""
        if self.shows_output:
            return answers(self.network, self.problem, points)
        return shades(inner_outputs(self.network, self.problem, points)[self.column])[self.row]

    def links(self) -> Links:
        xs, ys = self.xs, [self.ys[0][::-1], *self.ys[1:]]
        layers = [
            np.broadcast_arrays(xs[i] + HALF, ys[i], xs[i + 1] - HALF, ys[i + 1][:, None], weights)
            for i, weights in enumerate(layer_weights(self.network))
        ]
        return Links(*np.hstack([np.reshape(layer, (5, -1)) for layer in layers]), limit=2.5, opacity=0.55)

    def plot(self) -> Plot:
        xs, ys, counts = self.xs, self.ys, [len(column) for column in self.columns]
        names = [FEATURE_NAMES[name] for name in reversed(self.problem.used_features)]
        return Plot(
            self.links(),
            *map(curve_tiles if self.problem.is_curve else map_tiles, xs, ys, self.columns, strict=True),
            *map(outlines, xs, ys, strict=True),
            outlines(xs[self.column], ys[self.column][[self.row]], "model", width=2),
            *(Note(-HALF, y, name, side="left") for y, name in zip(ys[0], names, strict=True)),
            *(Handle(f"units_{i}", xs[i], counts[i], along="y") for i in range(1, len(counts) - 1)),
            Handle("zoom", *self.zoom, colour="model"),
            x=Axis("", -2, SPAN + 1.4, ticks=[]),
            y=Axis("", -0.3, MOST_UNITS + 0.4, ticks=[]),
            equal=True,
            title="Each unit's output, and the weights",
            alt=Say("Units in each layer, from input to output: {counts}", counts=counts),
        )
