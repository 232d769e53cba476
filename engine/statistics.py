"""What a data set shows before anything is trained on it."""

import numpy as np

from engine.arrays import Array, as_table
from engine.data import Data
from engine.metrics import cross_entropy


def constant_loss(data: Data, loss: str) -> float:
    """What the best answer that ignores the input scores."""
    return data.variance if loss == "mse" else cross_entropy(data.y, np.full(len(data), data.y.mean()))


def input_oddness(data: Data) -> float:
    """A feature is odd if its values are large, or if they barely vary. A constant one is harmless."""
    x = as_table(data.x)
    spreads = x.std(axis=0)
    return float(max([1, *np.sqrt((x**2).mean(axis=0)), *(1 / spreads[spreads > 1e-12])]))


@np.errstate(all="ignore")
def label_correlations(data: Data) -> Array:
    return np.nan_to_num(np.abs(np.corrcoef(data.y, as_table(data.x).T)[0, 1:]))


def copied_share(training: Data, held_out: Data) -> float:
    seen = {row.tobytes() for row in as_table(training.x)}
    return float(np.mean([row.tobytes() in seen for row in as_table(held_out.x)]))
