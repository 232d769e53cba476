"""What every part of the engine shares: arrays, and randomness that comes from a seed."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

Array = np.ndarray


def random_stream(seed: int, purpose: str) -> np.random.Generator:
    """One seed gives each purpose its own stream, so that drawing more data never changes the weights."""
    return np.random.Generator(np.random.PCG64(seed_sequence(seed, purpose)))


@lru_cache(maxsize=256)  # most of the cost of a stream, and a dragged slider asks for the same ones again
def seed_sequence(seed: int, purpose: str) -> np.random.SeedSequence:
    return np.random.SeedSequence([seed, *purpose.encode()])


def as_table(x: Array) -> Array:
    """One row per example and one column per feature, even if there is a single feature."""
    x = np.asarray(x, dtype=float)
    return x if x.ndim == 2 else x.reshape(-1, 1)


def fastest_product(multiplications: int) -> Callable[..., Array]:
    """A function for a @ b. A browser has no BLAS: there einsum is slower to start, but then faster."""
    return np.matmul if multiplications < 25_000 else partial(np.einsum, "ij,jk->ik")


def grid_points(xs: Array, ys: Array) -> Array:
    """Every pair (x, y) as a row. Values computed from them reshape to (len(ys), len(xs)) for a map."""
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
