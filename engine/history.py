"""What a training run has done so far."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, as_table
from engine.data import Data
from engine.network import Network

# This high because a ReLU network can leap past 10¹², lose all its units, and settle at the baseline.
HUGE_LOSS = 1e30


@dataclass(slots=True)
class Record:
    step: int
    loss: float
    held_out: dict[str, float]
    parameters: Array | None


class History:
    """Losses leave out penalties and dropout, so training and held-out losses can be compared."""

    def __init__(self, network: Network | None, data: Data, records: list[Record]) -> None:
        self._network, self.data, self.records = network, data, records
        self.step = records[-1].step if records else 0

    @property
    def network(self) -> Network:
        """The network as trained so far."""
        if self._network is None:
            raise ValueError("this step's parameters were not kept: use Run(..., snapshots=True)")
        self._network.calibrate(as_table(self.data.x).T)
        return self._network

    def predict(self, x: Array) -> Array:
        return self.network.predict(x)

    @property
    def steps(self) -> Array:
        return np.array([record.step for record in self.records])

    @property
    def losses(self) -> Array:
        """The loss on the whole training set after each of `steps`."""
        return np.array([record.loss for record in self.records])

    def losses_on(self, name: str) -> Array:
        return np.array([record.held_out[name] for record in self.records])

    @property
    def loss(self) -> float:
        return self.records[-1].loss

    def loss_on(self, name: str) -> float:
        return self.records[-1].held_out[name]

    def best_step(self, name: str) -> int:
        """Where early stopping on this held-out set would have stopped."""
        return self.records[np.nanargmin(self.losses_on(name))].step

    @property
    def diverged(self) -> bool:
        return not self.records[-1].loss < HUGE_LOSS  # written this way round to catch NaN too

    def at(self, step: int) -> History:
        """The history as it stood at the last record up to `step`, however far the run has gone since."""
        last = self.records[-1]
        past_snapshot = self.step > last.step and last.parameters is not None  # its weights have moved on
        if step > self.step or (step == self.step and not past_snapshot):
            return self
        records = self.records[: max(1, bisect_right(self.records, step, key=lambda record: record.step))]
        parameters = records[-1].parameters
        if parameters is None or self._network is None:
            return History(None, self.data, records)
        return History(self._network.with_parameters(parameters), self.data, records)
