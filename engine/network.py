"""A neural network: a stack of layers whose parameters all live in one flat vector."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import pairwise
from typing import cast

import numpy as np

from engine.activations import ACTIVATIONS
from engine.arrays import Array, as_table, random_stream
from engine.batch_norm import BatchNorm
from engine.data import Data
from engine.dropout import Dropout
from engine.layers import Convolution, Dense, Layer
from engine.losses import LOSSES, CrossEntropy

INITIAL_VARIANCES: dict[str, Callable[[int, int], float]] = {
    "lecun": lambda fan_in, fan_out: 1 / fan_in,
    "xavier": lambda fan_in, fan_out: 2 / (fan_in + fan_out),
    "he": lambda fan_in, fan_out: 2 / fan_in,
}


class Network:
    """`Network([10, 10], "tanh")` has two hidden layers of ten units; `Network([])` is a straight line.

    Weights start normal, with the variance that `init` names, times `scale`. Biases start at 0.
    With a `kernel`, the first layer's units are filters of that width which slide along the input.
    """

    def __init__(
        self,
        hidden: Sequence[int],
        activation: str = "tanh",
        *,
        inputs: int = 1,
        outputs: int = 1,
        loss: str = "mse",
        seed: int = 0,
        init: str = "lecun",
        scale: float = 1.0,
        dropout: float = 0.0,
        batch_norm: bool = False,
        kernel: int = 0,
    ) -> None:
        for name, choices in (activation, ACTIVATIONS), (loss, LOSSES), (init, INITIAL_VARIANCES):
            if name not in choices:
                raise ValueError(f"{name!r} is not one of {', '.join(choices)}")
        if min(inputs, outputs, *hidden) < 1 or not 0 <= kernel <= inputs:
            raise ValueError("every layer needs at least one unit, and a kernel must fit inside the input")
        self.batch_norm, self.dropout, self.kernel = batch_norm, dropout, kernel
        self.inputs, self.outputs, self.loss_function = inputs, outputs, LOSSES[loss]
        random = random_stream(seed, "weights")

        def initial(fan_in: int, fan_out: int) -> Array:
            spread = scale * INITIAL_VARIANCES[init](fan_in, fan_out) ** 0.5
            return np.column_stack([random.normal(0, spread, (fan_out, fan_in)), np.zeros(fan_out)])

        widths = [*hidden, outputs]
        first = Convolution(initial(kernel, widths[0])) if kernel else Dense(initial(inputs, widths[0]))
        self.layers: list[Layer] = [first]
        for depth, (units, next_units) in enumerate(pairwise(widths)):
            if batch_norm:
                self.layers.append(BatchNorm(units))
            self.layers.append(ACTIVATIONS[activation]())
            if dropout:
                self.layers.append(Dropout(dropout, seed, f"dropout {depth}"))
            self.layers.append(Dense(initial(units, next_units)))
        self._adopt(np.concatenate([layer.weights.ravel() for layer in self.layers]))

    def _adopt(self, parameters: Array) -> None:
        """Make each layer a view of two flat vectors, so that an optimizer updates all layers at once."""
        self.parameters, self.gradient = parameters, np.zeros_like(parameters)
        views = zip(self.by_layer(self.parameters), self.by_layer(self.gradient), strict=True)
        for layer, (weights, gradient) in zip(self.layers, views, strict=True):
            layer.attach(weights, gradient)
        for layer, next_but_one in zip(self.layers, self.layers[2:], strict=False):
            if type(layer) is Dense and type(next_but_one) is Dense:
                layer.feeds = next_but_one
        self._first = cast(Dense, self.layers[0])

    def with_parameters(self, parameters: Array) -> Network:
        """An independent network of the same shape."""
        twin = copy(self)
        twin.layers = [copy(layer) for layer in self.layers]
        twin._adopt(np.array(parameters, dtype=float))
        return twin

    def __deepcopy__(self, memo: object) -> Network:
        return self.with_parameters(self.parameters)  # the usual deep copy would cut the views loose

    def by_layer(self, vector: Array) -> Iterator[Array]:
        """Views of a flat vector, shaped like each layer's weights."""
        start = 0
        for layer in self.layers:
            yield vector[start : start + layer.weights.size].reshape(layer.weights.shape)
            start += layer.weights.size

    def weight_mask(self) -> Array:
        """1 for each parameter that is a weight, 0 for those that penalties leave alone (such as biases)."""
        mask = np.zeros_like(self.parameters)
        for layer, part in zip(self.layers, self.by_layer(mask), strict=True):
            part[:, :-1] = isinstance(layer, Dense)
        return mask

    def input_columns(self, x: Array) -> Array:
        x = as_table(x).T
        if len(x) != self.inputs:
            raise ValueError(f"this data needs a network with inputs={len(x)}, not {self.inputs}")
        return x

    def columns(self, data: Data) -> tuple[Array, Array]:
        """Inputs and targets as the layers want them: a column per example, and classes one-hot."""
        y = as_table(data.y)
        if isinstance(self.loss_function, CrossEntropy):
            classes = np.arange(max(2, self.outputs))
            if y.shape[1] != 1 or not (y == classes).any(axis=1).all():
                raise ValueError(f"cross-entropy needs each target to be a class from 0 to {classes[-1]}")
            y = as_table(y == 1 if self.outputs == 1 else y == classes)  # a lone output scores class 1
        if y.shape[1] != self.outputs:
            raise ValueError(f"the data has {y.shape[1]} targets but the network {self.outputs} outputs")
        return self.input_columns(data.x).copy(), y.T.copy()

    def backpropagate(self, x: Array, y: Array) -> float:
        """Return the loss on these columns, and leave its gradient in `self.gradient`."""
        for layer in self.layers:
            x = layer.forward(x)
        loss, upstream = self.loss_function.measure(x, y)
        for layer in reversed(self.layers[1:]):
            upstream = layer.backward(upstream)
        self._first.store_gradient(upstream)
        return loss

    @np.errstate(all="ignore")
    def calibrate(self, x: Array) -> None:
        """Store the statistics of these columns in the batch norm layers, for predictions to use."""
        if self.batch_norm:
            for layer in self.layers:
                x = layer.forward(x) if isinstance(layer, BatchNorm) else layer.predict(x)

    def output(self, x: Array) -> Array:
        for layer in self.layers:
            x = layer.predict(x)
        return x

    @np.errstate(all="ignore")
    def predict(self, x: Array) -> Array:
        """A number for each row of `x` (a row, with several outputs). Cross-entropy gives probabilities."""
        prediction = self.loss_function.predict(self.output(self.input_columns(x)))
        return prediction[0] if self.outputs == 1 else prediction.T

    @np.errstate(all="ignore")
    def loss(self, data: Data) -> float:
        return self.loss_on_columns(*self.columns(data))

    def loss_on_columns(self, x: Array, y: Array) -> float:
        return self.loss_function.measure(self.output(x), y)[0]
