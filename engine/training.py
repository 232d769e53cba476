"""Training runs that can pause, resume and branch."""

from collections.abc import Iterator, Mapping
from copy import copy, deepcopy

import numpy as np

from engine.arrays import Array, random_stream
from engine.cost import measuring_cost, update_cost
from engine.data import Data
from engine.history import HUGE_LOSS, History, Record
from engine.network import Network
from engine.optimizers import Optimizer

# Slices of work start short, so that a run shows at once, and grow, so that it finishes soon.
FIRST_SLICE, LONGEST_SLICE = 6000.0, 18_000.0  # microseconds, by a cautious estimate


class Run(History):
    """A network learning from data. It trains its own copies of the network and the optimizer.

    `l2` adds λΣW² to the loss and `l1` adds λΣ|W|. `decay` shrinks weights directly, by 2ηλ a step, which
    is the same as `l2` for plain gradient descent only.
    Once in `every` steps the run records its loss, those on `held_out` and, with `snapshots`, its parameters.
    """

    _network: Network

    def __init__(
        self,
        network: Network,
        data: Data,
        optimizer: Optimizer,
        *,
        batch_size: int | None = None,
        l2: float = 0.0,
        l1: float = 0.0,
        decay: float = 0.0,
        held_out: Mapping[str, Data] | None = None,
        every: int = 1,
        snapshots: bool = False,
        seed: int = 0,
    ) -> None:
        super().__init__(deepcopy(network), data, [])
        self.optimizer = deepcopy(optimizer)
        self.batch_size = len(data) if batch_size is None else min(batch_size, len(data))
        if self.batch_size < 1 or every < 1:
            raise ValueError("a run needs at least one example, and `batch_size` and `every` of 1 or more")
        self.l2, self.l1, self.decay = l2, l1, decay
        self.held_out, self.every, self.snapshots = dict(held_out or {}), every, snapshots
        self._x, self._y = network.columns(data)
        self._held_out = {name: network.columns(part) for name, part in self.held_out.items()}
        self._is_weight = network.weight_mask()
        self._random = random_stream(seed, "batches")
        self._unseen = np.arange(0)
        self._noisy = self.batch_size < len(data) or network.dropout > 0
        with np.errstate(all="ignore"):
            self._measure()

    def advance(self, steps: int) -> Run:
        """Train until step number `steps`, or until the run diverges."""
        with np.errstate(all="ignore"):
            while self.step < steps and not self.diverged:
                self._update()
                self.step += 1
                self._measure()
        return self

    def branch(self, optimizer: Optimizer | None = None) -> Run:
        """An independent run that goes on from here, perhaps with another optimizer."""
        twin = deepcopy(self, {id(self.records): copy(self.records)})  # records never change: share them
        twin.optimizer = deepcopy(optimizer or self.optimizer)
        return twin

    def _update(self) -> None:
        theta, gradient = self._network.parameters, self._gradient
        if self.l2:
            gradient = gradient + 2 * self.l2 * self._is_weight * theta
        if self.l1:
            gradient = gradient + self.l1 * self._is_weight * np.sign(theta)
        if self.decay:
            theta *= 1 - 2 * self.optimizer.rate * self.decay * self._is_weight
        moved = self.optimizer.step(theta, gradient)
        if moved is None:  # NumPy would store it as NaN, and the run would seem to diverge
            raise TypeError("an optimizer's `step` must return the new parameters")
        theta[...] = moved

    def _measure(self) -> None:
        """Find the gradient for the next update. On a clean full batch, the training loss comes with it."""
        loss = self._network.backpropagate(*self._next_batch())
        self._gradient = self._network.gradient.copy()  # an optimizer may keep it
        if self.step % self.every == 0 or not loss < HUGE_LOSS:
            network = self.network if self._noisy or self.held_out else self._network
            if self._noisy:
                loss = network.loss_on_columns(self._x, self._y)
            held_out = {name: network.loss_on_columns(*xy) for name, xy in self._held_out.items()}
            parameters = network.parameters.copy() if self.snapshots else None
            self.records.append(Record(self.step, loss, held_out, parameters))

    def _next_batch(self) -> tuple[Array, Array]:
        x, y = self._x, self._y
        if self.batch_size < x.shape[1]:
            if not len(self._unseen):  # a new epoch
                self._unseen = self._random.permutation(x.shape[1])
            batch, self._unseen = self._unseen[: self.batch_size], self._unseen[self.batch_size :]
            x, y = x.take(batch, 1), y.take(batch, 1)
        return x, y

    def step_microseconds(self) -> float:
        measured = [*self.held_out.values(), *([self.data] if self._noisy else [])]
        recording = sum(measuring_cost(self._network, len(data)) for data in measured)
        return update_cost(self._network, self.batch_size) + recording / self.every


def train(*runs: Run, steps: int) -> Iterator[float]:
    """Advance the runs side by side to step number `steps`, yielding the share done every few milliseconds.

    The last share is exactly 1.0. Pausing or abandoning the loop never changes what a run computes.
    """
    costs = {run: run.step_microseconds() for run in runs}

    def work_left() -> dict[Run, float]:
        return {run: costs[run] * (steps - run.step) for run in runs if run.step < steps and not run.diverged}

    budget = FIRST_SLICE
    while left := work_left():
        stride = max(1, int(budget / sum(costs[run] for run in left)))
        goal = min(steps, min(run.step for run in left) + stride)
        spent = 0.0
        for run in left:
            spent += costs[run] * max(0, goal - run.step)
            run.advance(goal)
            if spent >= budget:
                break
        budget = min(1.1 * budget, LONGEST_SLICE)
        if left := work_left():
            yield 1 - sum(left.values()) / (steps * sum(costs.values()))
    yield 1.0
