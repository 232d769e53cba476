"""Activations, each beside its derivative.

They work in place: `forward` turns x itself into y, and `backward` multiplies `upstream` by the slope.
"""

import numpy as np

from engine.arrays import Array
from engine.layers import Layer

# NumPy turns a plain number into an array at every use, which on a small layer costs as much as the sum.
ZERO, ONE, TWO, TWO_OVER_LN2 = map(np.array, [0.0, 1.0, 2.0, 2 / np.log(2)])


class Sigmoid(Layer):
    """y = 1 / (1 + e⁻ˣ). Its slope, y(1 − y), is never more than ¼."""

    def forward(self, x: Array) -> Array:
        np.exp(x, out=x)
        x += ONE
        self.one_minus_y = np.reciprocal(x)  # 1 / (eˣ + 1)
        self.y = np.subtract(ONE, self.one_minus_y, out=x)
        return self.y

    def backward(self, upstream: Array) -> Array:
        upstream *= self.y
        upstream *= self.one_minus_y
        return upstream


class Tanh(Layer):
    """y = 1 − 2 / (e²ˣ + 1). Its slope is 1 − y². In a browser this is twice as fast as `np.tanh`."""

    def forward(self, x: Array) -> Array:
        x *= TWO_OVER_LN2
        np.exp2(x, out=x)  # e²ˣ
        x += ONE
        np.divide(TWO, x, out=x)
        self.y = np.subtract(ONE, x, out=x)
        return self.y

    def backward(self, upstream: Array) -> Array:
        upstream *= ONE - np.square(self.y)
        return upstream


class ReLU(Layer):
    """y = max(x, 0). Its slope is 1 where the unit is on, and 0 where it is off."""

    def forward(self, x: Array) -> Array:
        self.y = np.maximum(x, ZERO, out=x)
        return self.y

    def backward(self, upstream: Array) -> Array:
        upstream *= self.y > ZERO
        return upstream


class Identity(Layer):
    def forward(self, x: Array) -> Array:
        return x

    def backward(self, upstream: Array) -> Array:
        return upstream


ACTIVATIONS: dict[str, type[Layer]] = {"sigmoid": Sigmoid, "tanh": Tanh, "relu": ReLU, "linear": Identity}
