"""The tests that turn a run into evidence. Those that retrain change one thing and keep the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.arrays import Array
from engine.diagnosis import Audit, Evidence, Sweep, diagnose
from engine.inspection import gradient_sizes
from engine.recipe import Recipe, RecipeRun
from engine.statistics import constant_loss, copied_share, input_oddness, label_correlations
from engine.training import Run, train

RATE_FACTORS = (0.01, 0.1, 10, 100)


def enlarged(hidden: tuple[int, ...]) -> tuple[int, ...]:
    """At least two layers of at least 16 units."""
    return (max(16, 2 * max(hidden, default=0)),) * max(2, len(hidden))


def variants(recipe: Recipe, test: str) -> list[Recipe]:
    """What a test has to train. Most have nothing to train."""
    match test:
        case "shallower":
            depths = [depth for depth in (1, 2) if depth < len(recipe.hidden)] or [0]
            return [replace(recipe, hidden=recipe.hidden[:depth]) for depth in depths]
        case "larger":
            bending = "tanh" if recipe.activation == "linear" else recipe.activation
            return [replace(recipe, hidden=enlarged(recipe.hidden), activation=bending)]
        case "no_decay":
            earlier = tuple(phase._replace(l1=0, l2=0) for phase in recipe.earlier)
            return [replace(recipe, l1=0, l2=0, dropout=0, earlier=earlier)]
        case "rates":
            return [with_rate_times(recipe, factor) for factor in RATE_FACTORS]
    return []


def with_rate_times(recipe: Recipe, factor: float) -> Recipe:
    earlier = tuple(phase._replace(rate=factor * phase.rate) for phase in recipe.earlier)
    return replace(recipe, rate=factor * recipe.rate, earlier=earlier)


def no_nan(loss: float) -> float:
    """A diverged run's NaN would slip through every comparison."""
    return float("inf") if np.isnan(loss) else loss


class Examination:
    """A run, and the trial runs of the tests ordered on it. All are trained only as far as is asked."""

    def __init__(self, recipe: Recipe, run: RecipeRun | None = None) -> None:
        self.recipe, self.run = recipe, run or RecipeRun(recipe)
        self._trials: dict[Recipe, Run] = {recipe: self.run}

    def trials(self, test: str) -> list[Run]:
        wanted = variants(self.recipe, test)
        self._trials |= {it: RecipeRun(it, bare=True) for it in wanted if it not in self._trials}
        return [self._trials[it] for it in wanted]

    def order(self, tests: Iterable[str], steps: int) -> Iterator[float]:
        """Train all that these tests need, yielding the share done."""
        return train(self.run, *(run for test in tests for run in self.trials(test)), steps=steps)

    @cached_property
    def first_gradients(self) -> Array:
        """Averaged over a few small batches. Over all rows at once, the last layer's can cancel by luck."""
        network, data = self.recipe.network(), self.recipe.training
        batches = [data[start : start + 4] for start in range(0, min(24, len(data)), 4)]
        return np.mean([gradient_sizes(network, batch) for batch in batches], axis=0)

    def evidence(self, tests: Iterable[str], steps: int) -> Evidence:
        """The results of these tests at step number `steps`, once they have been ordered."""
        return Evidence(no_nan(self.run.at(steps).loss), **{it: self._result(it, steps) for it in tests})

    def _result(self, test: str, steps: int) -> Any:
        recipe, losses = self.recipe, [no_nan(run.at(steps).loss) for run in self.trials(test)]
        match test:
            case "baseline":
                return constant_loss(recipe.training, recipe.loss)
            case "inputs":
                return input_oddness(recipe.training)
            case "gradients":
                return float(self.first_gradients[0] / max(self.first_gradients[-1], 1e-300))
            case "shallower" | "larger" | "no_decay":
                return min(losses)
            case "rates":
                return Sweep(slower=min(losses[:2]), faster=min(losses[2:]))
            case "validation" | "target":  # without data of its own, the target is like the validation set
                return no_nan(self.run.at(steps).loss_on(test if recipe.target else "validation"))
            case "audit":
                correlation = float(label_correlations(recipe.training).max())
                return Audit(copied_share(recipe.training, recipe.validation), correlation)
        raise ValueError(f"there is no test called {test!r}")

    def follow_chart(self, steps: int, tests: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
        """Add to `tests` whatever the diagnosis asks for next, yielding those so far as they train."""
        while True:
            yield from (tests for _ in self.order(tests, steps))
            if not (needs := diagnose(self.evidence(tests, steps)).needs):
                return
            tests = (*tests, needs[0])
