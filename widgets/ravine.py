from typing import Annotated

import numpy as np

from engine.arrays import Array, grid_points
from engine.data import Data, uneven_features
from engine.optimizers import OPTIMIZERS
from engine.preparation import Standardiser
from engine.surfaces import Ravine, descend
from livechalk.kit import Axis, Colour, Contours, Dots, Frame, Handle, Line, Plot, Readout, Say
from livechalk.kit import Point, Seed, Slider, Timeline, Toggle, remember, widget
from widgets.common.controls import OPTIMIZER_NAMES
from widgets.common.plots import trail
from widgets.common.timeline import at_the_end

STEPS = 250
ACROSS, UP = (-8, 8), (-5, 5)
XS, YS = np.linspace(*ACROSS, 129), np.linspace(*UP, 81)


@remember(most=4)
def landscape(degrees: int, standardise: bool, seed: int) -> tuple[Ravine, Contours]:
    """The surface and its map. Everything is drawn relative to the best weights, so they stay centred."""
    drawn = uneven_features(seed=seed)
    data = Data(drawn.x[:, ::-1], drawn.y)  # narrow input first, so that the ravine lies along the page
    surface = Ravine(Standardiser(data)(data) if standardise else data, degrees)
    heights = surface.loss(grid_points(XS, YS) + surface.minimum).reshape(len(YS), -1)
    return surface, Contours(XS, YS, heights, levels=[0.2, 0.7, 2, 5, 12, 25, 50])


@remember
def path_of(optimizer: str, surface: Ravine, start: tuple[float, float], rate: float) -> Array:
    return descend(surface, surface.minimum + start, OPTIMIZERS[optimizer](rate), STEPS) - surface.minimum


def judge(left: dict[Colour, float], too_fast: bool) -> Say:
    arrived = [OPTIMIZER_NAMES[name] for name in left if left[name] < 0.01]
    if too_fast:
        return Say("The rate is above GD's limit: each of its steps lands higher up the opposite wall.")
    if arrived:
        return Say("At the bottom, with under 1% of the way left: {names}.", names=arrived)
    return Say("Time is up, and the bottom has not been reached.")


@widget
def ravine(
    start: Annotated[tuple[float, float], Point(x=ACROSS, y=UP)] = (-6.5, -2.7),
    rate: Annotated[float, Slider(0.01, 0.5, 0.005, label="learning rate η")] = 0.1,
    degrees: Annotated[int, Slider(0, 90, label="rotation (degrees)")] = 0,
    standardise: Annotated[bool, Toggle(label="standardise the inputs")] = False,
    race: Annotated[bool, Toggle(label="add momentum and Adam")] = True,
    step: Annotated[int, Timeline(0, STEPS, seconds=10)] = STEPS,
    seed: Seed = 0,
) -> Frame:
    """Steep one way, almost flat the other"""
    surface, contours = landscape(degrees, standardise, seed)
    names: list[Colour] = [*OPTIMIZER_NAMES] if race else ["gd"]
    paths = {name: path_of(name, surface, start, rate)[: step + 1] for name in names}
    shares = {name: np.hypot(*path.T) / max(np.hypot(*start), 1e-9) for name, path in paths.items()}
    left = {name: share[-1] for name, share in shares.items()}
    gentlest, steepest = np.linalg.eigvalsh(surface.curvature)

    return Frame(
        Plot(
            contours,
            Dots(0, 0, hollow=True, size=6),
            *(trail(path, name) for name, path in reversed(paths.items())),
            *(Dots(*paths[name][-1], label=OPTIMIZER_NAMES[name], colour=name, size=5) for name in names),
            Handle("start", *start, label="start"),
            x=Axis("w₁ − best w₁", *ACROSS),
            y=Axis("w₂ − best w₂", *UP),
            equal=True,
            title="The loss surface, from above",
        ),
        Plot(
            *(Line(np.arange(step + 1), shares[it], label=OPTIMIZER_NAMES[it], colour=it) for it in names),
            x=Axis("step", 0, STEPS),
            y=Axis("share of the starting distance", -0.1, 1.2, percent=True),
            title="Distance left to the bottom",
        ),
        layout=([3, 2], [1]),
        verdict=at_the_end(judge(left, rate > surface.rate_limit), step, STEPS),
        steepest=Readout("steep curvature", steepest),
        gentlest=Readout("gentle curvature", gentlest),
        ratio=Readout("their ratio", surface.condition_number),
        limit=Readout("GD diverges above", surface.rate_limit),
        left=left,
        steps=STEPS,
    )
