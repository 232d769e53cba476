"""One period of a sine, fitted by polynomials: small enough to refit hundreds of times."""

import numpy as np

from engine.arrays import random_stream
from engine.data import Data, true_sine
from livechalk.kit import Axis, Layer, Line, Plot, Words

NOISE = 0.25
HIGHEST = 11  # the degree that can pass through all twelve points
TWELVE_X, WAVE_X = np.linspace(-1, 1, HIGHEST + 1), np.linspace(-1, 1, 161)


def twelve_points(seed: int, part: str = "train") -> Data:
    noise = random_stream(seed, f"{part} noise").normal(0, NOISE, len(TWELVE_X))
    return Data(TWELVE_X, true_sine(TWELVE_X) + noise)


def wave_plot(*layers: Layer | None, title: Words, lift: float = 0) -> Plot:
    return Plot(
        Line(WAVE_X, true_sine(WAVE_X) + lift, label="true curve", colour="truth"),
        *layers,
        x=Axis("input x", -1.08, 1.08),
        y=Axis("output y", lift - 2.2, lift + 2.2),
        title=title,
    )
