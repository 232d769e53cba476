"""From the sandbox's controls to a training run."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Array
from engine.data import Data, curve
from engine.planar import CLASSIFICATION_SHAPES, planar, planar_features
from engine.preparation import split
from engine.recipe import Phase, Recipe

Drawing = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Problem:
    """Points have two coordinates. A curve uses only the first, and features that are made from it."""

    dataset: str
    points: int
    noise: float
    share: int  # of the points that are for training, in per cent
    features: tuple[str, ...]
    orange: Drawing
    blue: Drawing
    sketch: Drawing
    seed: int

    @property
    def has_classes(self) -> bool:
        return self.dataset in (*CLASSIFICATION_SHAPES, "drawn")

    @property
    def is_curve(self) -> bool:
        return self.dataset in ("curve", "drawn_curve")

    @property
    def is_drawn(self) -> bool:
        return self.dataset in ("drawn", "drawn_curve")

    @property
    def used_features(self) -> tuple[str, ...]:
        return tuple(name for name in self.features if not (self.is_curve and "x2" in name))

    def examples(self) -> Data:
        if self.dataset == "drawn":
            classes = np.repeat([1, 0], [len(self.orange), len(self.blue)])
            return Data(np.reshape(self.orange + self.blue, (-1, 2)), classes)
        if self.dataset == "drawn_curve":
            x, y = np.reshape(self.sketch, (-1, 2)).T
            return Data(np.column_stack([x, 0 * x]), y)
        if self.dataset == "curve":
            data = curve(self.points, self.noise, self.seed)
            return Data(np.column_stack([data.x, 0 * data.x]), data.y)
        return planar(self.dataset, self.points, self.noise, self.seed)

    @cached_property
    def parts(self) -> list[Data]:
        return split(self.examples(), self.share, 100 - self.share, seed=self.seed)

    def inputs(self, points: Array) -> Array:
        return planar_features(points, self.used_features)


@dataclass(frozen=True)
class Settings:
    problem: Problem
    hidden: tuple[int, ...]
    activation: str
    init: str
    dropout: float
    batch_norm: bool
    optimizer: str
    rate: float
    batch_size: int
    l1: float
    l2: float
    earlier: tuple[Phase, ...]

    def without_training(self) -> Settings:
        """What is left cannot change in mid-run."""
        return replace(self, optimizer="", rate=0, batch_size=0, l1=0, l2=0, earlier=())

    def recipe(self) -> Recipe:
        choices = dict(vars(self))
        problem = choices.pop("problem")
        training, validation = (Data(problem.inputs(part.x), part.y) for part in problem.parts)
        loss = "cross_entropy" if problem.has_classes else "mse"
        return Recipe(training, validation, loss=loss, seed=problem.seed, **choices)
