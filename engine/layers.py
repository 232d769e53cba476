"""Layers. `forward` computes an output; `backward` turns ∂loss/∂output into ∂loss/∂input.

Signals have one row per unit and one column per example, which keeps NumPy's inner loops long.
A layer's `weights` and `gradient` are views into two flat vectors that its network owns.
Layers reuse their arrays, and activations overwrite what they are given: copy any signal you want to keep.
"""

import numpy as np

from engine.arrays import Array, fastest_product


class Layer:
    weights: Array = np.empty((0, 0))
    gradient: Array

    def attach(self, weights: Array, gradient: Array) -> None:
        self.weights, self.gradient = weights, gradient

    def forward(self, x: Array) -> Array:
        """The output while training. It remembers what `backward` will need."""
        raise NotImplementedError

    def backward(self, upstream: Array) -> Array:
        raise NotImplementedError

    def predict(self, x: Array) -> Array:
        """The output once trained, which for most layers is no different."""
        return self.forward(x)


class Dense(Layer):
    """y = Wx + b. The bias is the last column of `weights`: the weight of an input that is always 1."""

    feeds: Dense | None = None  # the next Dense layer, if only an activation lies between

    def __init__(self, weights: Array) -> None:
        self.weights = weights

    def attach(self, weights: Array, gradient: Array) -> None:
        super().attach(weights, gradient)
        self.transposed = weights[:, :-1].T
        self.x: Array = np.empty((0, 0))  # no room yet

    def make_room(self, examples: int) -> None:
        """Set up what every step on a batch of this size can reuse."""
        self.x_and_one = np.ones((self.weights.shape[1], examples))
        self.x, self.x_transposed = self.x_and_one[:-1], self.x_and_one.T
        self.downstream = np.empty_like(self.x)
        self.product = fastest_product(self.weights.size * examples)
        if self.feeds:  # write the output where the next layer will read it
            self.feeds.make_room(examples)
        self.y = self.feeds.x if self.feeds else np.empty((len(self.weights), examples))

    def forward(self, x: Array) -> Array:
        if x is not self.x:
            if x.shape != self.x.shape:
                self.make_room(x.shape[1])
            self.x[...] = x
        return self.product(self.weights, self.x_and_one, out=self.y)

    def backward(self, upstream: Array) -> Array:
        self.store_gradient(upstream)
        return self.product(self.transposed, upstream, out=self.downstream)

    def predict(self, x: Array) -> Array:
        """Leaves the room made for training as it is."""
        product = fastest_product(self.weights.size * x.shape[1])
        y = product(self.weights[:, :-1], x)
        y += self.weights[:, -1:]
        return y

    def store_gradient(self, upstream: Array) -> None:
        """Only ∂loss/∂weights, which is all that a network's first layer needs."""
        self.product(upstream, self.x_transposed, out=self.gradient)


class Convolution(Dense):
    """A first layer of filters. Each tries the same weights at every position, and keeps its best match."""

    def forward(self, x: Array) -> Array:
        filters, width = self.weights[:, :-1].shape
        windows = x[np.arange(width)[:, None] + np.arange(len(x) - width + 1)]
        matches = super().forward(windows.reshape(width, -1)).reshape(filters, -1, x.shape[1])
        self.is_best = np.arange(matches.shape[1])[:, None] == matches.argmax(axis=1, keepdims=True)
        return matches.max(axis=1)

    predict = forward

    def store_gradient(self, upstream: Array) -> None:
        super().store_gradient((upstream[:, None] * self.is_best).reshape(len(upstream), -1))
