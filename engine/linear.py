"""Models that are linear in their weights, for which training has a closed form."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.data import Data

Features = Callable[[Array], Array]


def powers(degree: int) -> Features:
    """1, x, x², … These look much alike, so gradient descent needs millions of steps to tell them apart."""
    return lambda x: np.vander(x, degree + 1, increasing=True)


def legendre(degree: int, reach: float = 1.0) -> Features:
    """The same polynomials as `powers`, in a basis that is orthogonal between ±reach and so rounds well."""

    def features(x: Array) -> Array:
        p = [np.ones(len(x)), x / reach]
        for n in range(1, degree):
            p.append(((2 * n + 1) * p[1] * p[n] - n * p[n - 1]) / (n + 1))
        return np.array(p[: degree + 1]).T

    return features


@dataclass(frozen=True, eq=False)
class LinearModel:
    """y = features(x) · weights. Several rows of weights are several models, and give a result each."""

    features: Features
    weights: Array

    def __getitem__(self, row: int) -> LinearModel:
        return LinearModel(self.features, self.weights[row])

    def predict(self, x: Array) -> Array:
        return self.weights @ self.features(x).T

    def loss(self, data: Data) -> Array:
        return np.mean((self.predict(data.x) - data.y) ** 2, axis=-1)

    def risk(self, truth: Callable[[Array], Array], noise: float, reach: float = 1.0) -> Array:
        """The expected loss on fresh data that is uniform between ±reach."""
        # The midpoint rule in the angle of x = cos(angle) crowds the ends, where polynomials go wild.
        angles = (np.arange(200) + 0.5) * np.pi / 200
        x, widths = reach * np.cos(angles), np.sin(angles)
        return (self.predict(x) - truth(x)) ** 2 @ widths / widths.sum() + noise**2


def fit_polynomial(data: Data, degree: int, reach: float = 1.0) -> LinearModel:
    """Least squares. If several polynomials fit perfectly, the one with the smallest weights."""
    return fit_ridge(data, legendre(degree, reach), 0.0)


def fit_every_degree(data: Data, highest: int, reach: float = 1.0) -> LinearModel:
    """Row d is the least-squares polynomial of degree d. The bases are nested, so one QR serves them all.

    It also serves several sets of targets at the same inputs: give each a column of `y`, to get a table each.
    """
    if len(data) <= highest:
        raise ValueError(f"degree {highest} needs more than {len(data)} points")
    features = legendre(highest, reach)
    q, r = np.linalg.qr(features(data.x))
    terms = np.linalg.inv(r) * (data.y.T @ q)[..., None, :]
    return LinearModel(features, np.cumsum(terms, axis=-1).mT)


def fit_ridge(data: Data, features: Features, penalty: float | Array) -> LinearModel:
    """Minimise MSE + λΣw², for one λ or an array of them. Every weight counts, a constant feature's too."""
    return fit_shrunk(data, features, lambda s: s / (s + np.asarray(penalty)[..., None]))


def fit_by_descent(data: Data, features: Features, rate: float, steps: float | Array) -> LinearModel:
    """Where gradient descent from zero stands after any number of steps (or array of them), in one go."""
    t = np.rint(np.asarray(steps, dtype=float))[..., None]
    return fit_shrunk(data, features, lambda s: share_learnt(s, rate, t))


@np.errstate(all="ignore")
def share_learnt(s: Array, rate: float, steps: float | Array) -> Array:
    """1 − (1 − 2ηs)ᵗ: how far gradient descent has got along a direction whose curvature is 2s."""
    pull = 2 * rate * s  # where this is tiny, 1 − pull would round to 1
    return np.where(pull < 0.5, -np.expm1(steps * np.log1p(-pull)), 1 - (1 - pull) ** steps)


def fit_shrunk(data: Data, features: Features, kept: Callable[[Array], Array]) -> LinearModel:
    """Least squares that keeps only a share of the solution along each direction, whose curvature is 2s."""
    u, d, directions = np.linalg.svd(features(data.x), full_matrices=False)
    real = d > 1e-14 * d[0]  # the other directions are rounding error
    u, d, directions = u[:, real], d[real], directions[real]
    return LinearModel(features, (kept(d**2 / len(data)) * (data.y @ u) / d) @ directions)
