"""Data sets, and the problems that the lectures use.

Every generator takes a `seed` and a `part`. Parts ("train", "validation", "test" or any other name) are
independent samples of one problem. Asking for more points keeps the earlier ones where they were.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, as_table, random_stream

LOW_LOSS = 0.25  # a loss is low if it is below this share of the give-up baseline


@dataclass(frozen=True, eq=False)
class Data:
    """Examples: `x` holds one number or one row of features for each, `y` its target or class (0, 1, ...)."""

    x: Array
    y: Array

    def __post_init__(self) -> None:
        if len(self.x) != len(self.y):
            raise ValueError(f"there are {len(self.x)} inputs but {len(self.y)} targets")

    def __len__(self) -> int:
        return len(self.y)

    def __getitem__(self, rows: slice | Array) -> Data:
        return Data(self.x[rows], self.y[rows])

    def __add__(self, other: Data) -> Data:
        return Data(np.concatenate([self.x, other.x]), np.concatenate([self.y, other.y]))

    @property
    def features(self) -> int:
        return as_table(self.x).shape[1]

    @cached_property
    def variance(self) -> float:
        """The give-up baseline: the mean squared error of always predicting the mean."""
        return float(np.var(self.y))


def true_curve(x: Array) -> Array:
    """Big swings, a slope and small wiggles: a model can get each of them right or wrong."""
    return np.sin(2 * x) + 0.3 * x + 0.25 * np.sin(6 * x)


def true_sine(x: Array) -> Array:
    return np.sin(np.pi * x)


def noisy_sample(
    truth: Callable[[Array], Array], reach: float, points: int, noise: float, seed: int, part: str
) -> Data:
    """y = truth(x) + noise·ε, with x uniform between ±reach and ε standard normal."""
    x = random_stream(seed, f"{part} inputs").uniform(-reach, reach, points)
    return Data(x, truth(x) + random_stream(seed, f"{part} noise").normal(0, noise, points))


def curve(points: int = 120, noise: float = 0.1, seed: int = 0, part: str = "train") -> Data:
    return noisy_sample(true_curve, 2.5, points, noise, seed, part)


def sine(points: int = 60, noise: float = 0.15, seed: int = 0, part: str = "train") -> Data:
    return noisy_sample(true_sine, 1, points, noise, seed, part)


def uneven_features(points: int = 120, noise: float = 0.1, seed: int = 0, part: str = "train") -> Data:
    """y = x₁ + 3x₂, where x₁ spreads 15 times as far as x₂. Its error surface is a ravine."""
    x = random_stream(seed, f"{part} inputs").uniform(-1, 1, (points, 2)) * [3, 0.2]
    return Data(x, x @ [1, 3] + random_stream(seed, f"{part} noise").normal(0, noise, points))


def two_classes(
    points: int = 1000, features: int = 5, gap: float = 0.3, seed: int = 0, part: str = "train"
) -> Data:
    """Unit-variance features whose means are +gap in class 1 and −gap in class 0."""
    y = random_stream(seed, f"{part} classes").integers(2, size=points).astype(int)
    noise = random_stream(seed, f"{part} noise").standard_normal((points, features))
    return Data(noise + gap * (2 * y[:, None] - 1), y)


def motifs(
    points: int = 40, noise: float = 0.2, seed: int = 0, part: str = "train", length: int = 24
) -> Data:
    """Signals that hold, somewhere, a step down (class 0) or a step up (class 1): a job for a convolution."""
    y = np.arange(points) % 2
    x = random_stream(seed, f"{part} noise").normal(0, noise, (points, length))
    starts = random_stream(seed, f"{part} inputs").integers(length - 3, size=(points, 1))
    x[np.arange(points)[:, None], starts + np.arange(4)] += np.outer(2 * y - 1, [-1, -1, 1, 1])
    return Data(x, y)
