"""Five million steps of gradient descent on a degree-15 polynomial, by the closed form."""

from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.data import Data
from engine.linear import LinearModel, fit_by_descent, powers
from livechalk.kit import Axis, Timeline

RATE = 0.05
LAST_STEP = 5_000_000
FEATURES = powers(15)
# Two significant digits, like the slider, so that the reader can reach any step that a figure names.
STEPS = np.array(sorted({float(f"{step:.2g}") for step in np.geomspace(1, LAST_STEP, 141).round()}))
STEP_AXIS = Axis("step (log scale)", 1, LAST_STEP, log=True)

Steps = Annotated[int, Timeline(1, LAST_STEP, log=True, seconds=10, label="steps t")]


def after(steps: float | Array, data: Data) -> LinearModel:
    return fit_by_descent(data, FEATURES, RATE, steps)
