"""`np.median` would keep the reader waiting while more of NumPy downloads."""

import numpy as np

from engine.arrays import Array


def median(values: Array) -> Array:
    """The middle value, of each column if there are several."""
    ranked, count = np.sort(values, axis=0), len(values)
    return (ranked[(count - 1) // 2] + ranked[count // 2]) / 2
