"""Runs with a planted fault, and the remedies for them.

Each is a regression on three features, of which one matters. The diagnosis never sees a `Case`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Array, random_stream
from engine.data import Data
from engine.examination import enlarged
from engine.preparation import Standardiser
from engine.recipe import Recipe

CASE_STEPS = 600
WHOLE_RANGE = (-2.5, 2.5)
WAVEFORMS: list[Callable[[Array], Array]] = [
    np.sin,
    lambda angle: np.arcsin(np.sin(angle)),  # a zigzag
    lambda angle: np.tanh(2 * np.sin(angle)),  # plateaus
    lambda angle: np.exp(np.sin(angle)) - 1.3,  # bumps
]


@dataclass(frozen=True)
class Case:
    seed: int
    rows: int
    noise: float
    hidden: tuple[int, ...]
    activation: str
    optimizer: str
    rate: float
    l2: float
    gathered: tuple[float, float] = WHOLE_RANGE  # of the first feature, in training and validation rows
    units: tuple[float, float] = (1, 0)  # the first feature is recorded as units[0]·x + units[1]
    standardised: bool = False
    leak: str = ""  # "feature" or "rows"

    def truth(self, x: Array) -> Array:
        random = random_stream(self.seed, "truth")
        height, frequency, phase, slope = random.uniform([0.7, 1.5, 0, -0.1], [1.3, 2, 2 * np.pi, 0.1])
        return height * (WAVEFORMS[random.integers(len(WAVEFORMS))](frequency * x + phase) + slope * x)

    def sample(self, part: str) -> Data:
        """The "training", "validation" or "target" rows, before any change of units."""
        random, in_use = random_stream(self.seed, part), part == "target"
        low, high = WHOLE_RANGE if in_use else self.gathered
        x = random.uniform([low, -1, -1], [high, 1, 1], (self.rows if part == "training" else 100, 3))
        y = self.truth(x[:, 0]) + random.normal(0, self.noise, len(x))
        if self.leak == "feature" and not in_use:  # filled in after the outcome was known
            x[:, 2] = y + random.normal(0, 0.05, len(x))
        if self.leak == "rows" and not in_use:  # a few records, copied many times before the split
            originals = replace(self, leak="", rows=self.rows // 8).sample("training")
            return originals[random.integers(len(originals), size=len(x))]
        return Data(x, y)

    def recipe(self) -> Recipe:
        scale, offset = [self.units[0], 1, 1], [self.units[1], 0, 0]
        parts = [self.sample(part) for part in ("training", "validation", "target")]
        parts = [Data(part.x * scale + offset, part.y) for part in parts]
        training, validation, target = map(Standardiser(parts[0]), parts) if self.standardised else parts
        return Recipe(
            training,
            validation,
            target,
            hidden=self.hidden,
            activation=self.activation,
            optimizer=self.optimizer,
            rate=self.rate,
            l2=self.l2,
            seed=self.seed,
        )


# Named after the fault that each is meant for.
REMEDIES: dict[str, Callable[[Case], Case]] = {
    "bias": lambda case: replace(case, hidden=enlarged(case.hidden)),
    "vanishing": lambda case: replace(case, activation="tanh"),
    "rate_high": lambda case: replace(case, rate=case.rate / 100),
    "rate_low": lambda case: replace(case, rate=case.rate * 100),
    "unscaled": lambda case: replace(case, standardised=True),
    "decay": lambda case: replace(case, l2=0),
    "overfitting": lambda case: replace(case, rows=case.rows + 150),
    "mismatch": lambda case: replace(case, gathered=WHOLE_RANGE),
    "leakage": lambda case: replace(case, leak=""),
    "healthy": lambda case: case,
}
FAULTS = tuple(REMEDIES)


def fault_of_case(number: int) -> str:
    return FAULTS[random_stream(number, "fault").integers(len(FAULTS))]


def draw_case(number: int, attempt: int = 0) -> Case:
    """A sound run with one thing changed. Nothing here checks that the change does any harm."""
    random = random_stream(number, f"case {attempt}")

    def between(low: float, high: float) -> float:
        return float(f"{np.exp(random.uniform(np.log(low), np.log(high))):.2g}")

    def one_of[Option](*options: Option) -> Option:
        return options[random.integers(len(options))]

    optimizer = one_of("momentum", "adam")
    sound = Case(
        seed=int(random.integers(10**9)),
        rows=one_of(100, 120, 140),
        noise=between(0.1, 0.18),
        hidden=(one_of(8, 10, 12),) * one_of(2, 3),
        activation=one_of("tanh", "relu"),
        optimizer=optimizer,
        rate=between(0.015, 0.03) if optimizer == "momentum" else between(0.005, 0.012),
        l2=one_of(0, between(1e-5, 3e-4)),
    )
    match fault_of_case(number):
        case "bias":
            return replace(sound, hidden=one_of((), (1,), (1, 1)))
        case "vanishing":
            deep = (10,) * one_of(6, 7, 8)
            return replace(sound, hidden=deep, activation="sigmoid", optimizer="momentum", rate=0.04)
        case "rate_high":
            return replace(sound, rate=between(1.5, 3))
        case "rate_low":
            return replace(sound, rate=sound.rate / between(100, 200))
        case "unscaled":
            units = one_of((between(10, 50), between(200, 2000)), (between(0.001, 0.005), between(0.1, 1)))
            return replace(sound, units=units)
        case "decay":
            return replace(sound, l2=between(0.1, 0.4))
        case "overfitting":
            return replace(sound, rows=one_of(10, 12, 15), noise=between(0.15, 0.22))
        case "mismatch":
            return replace(sound, gathered=one_of((-2.5, -0.2), (0.2, 2.5), (-0.7, 0.7)))
        case "leakage":
            return replace(sound, leak=one_of("feature", "rows"))
    return sound
