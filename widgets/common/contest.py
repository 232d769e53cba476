"""A prediction contest. An entry is a choice of features, and three sets of rows can score it."""

from functools import cached_property

import numpy as np

from engine.arrays import random_stream
from engine.data import Data, two_classes
from engine.metrics import accuracy
from engine.neighbours import nearest_centroid
from engine.preparation import k_fold
from livechalk.kit import remember

FEATURES, USEFUL = 40, 12
ROWS = {"train": 400, "public": 50, "private": 1000}
TWEAKS = 100


class Contest:
    def __init__(self, seed: int) -> None:
        self.rows = {part: self.draw(seed, part) for part in ROWS}
        self.folds = list(k_fold(self.rows["train"], 5))
        shuffled = random_stream(seed, "tweaks").random((TWEAKS, FEATURES)).argsort()
        self.tweaks = [frozenset(row) for row in shuffled[:, :3].tolist()]
        self.entry = remember(most=4 * TWEAKS)(lambda features: Entry(self, features))
        self.starter: Entry = self.entry(frozenset(range(0, FEATURES, 2)))

    @staticmethod
    def draw(seed: int, part: str) -> Data:
        noise = two_classes(ROWS[part], FEATURES, gap=0, seed=seed, part=part)
        return Data(noise.x + np.outer(2 * noise.y - 1, 0.25 * (np.arange(FEATURES) < USEFUL)), noise.y)


class Entry:
    def __init__(self, contest: Contest, features: frozenset[int]) -> None:
        self.contest, self.features = contest, features

    def tweaked(self, turn: int) -> Entry:
        """Three features are switched on or off. Every player is offered the same three."""
        return self.contest.entry(self.features ^ self.contest.tweaks[turn])

    def score(self, training: Data, held_out: Data) -> float:
        used = sorted(self.features)
        guesses = nearest_centroid(Data(training.x[:, used], training.y), held_out.x[:, used])
        return accuracy(held_out.y, guesses)

    @cached_property
    def public(self) -> float:
        return self.score(self.contest.rows["train"], self.contest.rows["public"])

    @cached_property
    def private(self) -> float:
        return self.score(self.contest.rows["train"], self.contest.rows["private"])

    @cached_property
    def cross_validated(self) -> float:
        return float(np.mean([self.score(*fold) for fold in self.contest.folds]))
