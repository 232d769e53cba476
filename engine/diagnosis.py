"""The course's decision chart as a function. It sees the evidence, and nothing else about the run."""

from dataclasses import dataclass, fields
from typing import NamedTuple

from engine.data import LOW_LOSS

CLEARLY = 2  # one loss is clearly lower than another if it is this many times lower
FADED_GRADIENT = 0.01
ODD_INPUT_SIZE = 10
TELLTALE_CORRELATION = 0.98
MANY_COPIES = 0.2


class Sweep(NamedTuple):
    """The best training loss at a lower learning rate, and at a higher one."""

    slower: float
    faster: float


class Audit(NamedTuple):
    """The share of validation rows that are training rows too, and a feature's strongest |r| with y."""

    copied: float
    correlation: float


@dataclass(frozen=True)
class Evidence:
    """The final training loss, and the result of each test. None means that it has not been ordered."""

    training: float
    baseline: float | None = None  # the loss of the best constant answer
    inputs: float | None = None  # by what factor the oddest feature is larger or smaller than 1
    gradients: float | None = None  # the first layer's gradient over the last's, before training
    shallower: float | None = None  # the training loss with fewer layers
    no_decay: float | None = None  # the training loss without penalties or dropout
    rates: Sweep | None = None
    larger: float | None = None  # the training loss of a larger network
    validation: float | None = None  # the loss on held-out rows, gathered like the training rows
    target: float | None = None  # the loss where the model will be used
    audit: Audit | None = None

    def lacks(self, *tests: str) -> tuple[str, ...]:
        return tuple(test for test in tests if getattr(self, test) is None)


TESTS = tuple(field.name for field in fields(Evidence))[1:]


class Diagnosis(NamedTuple):
    """A fault (or "healthy") and the tests that show it.

    If the evidence is not enough, `fault` is None and `needs` lists the tests worth ordering, best first.
    If `needs` is empty too, no test explains the loss: suspect noisy targets, or several faults at once.
    """

    fault: str | None
    because: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()


def diagnose(evidence: Evidence) -> Diagnosis:
    """Read the training loss first: the two halves of the chart call for opposite remedies."""
    if evidence.baseline is None:
        return Diagnosis(None, needs=("baseline",))
    if evidence.training < LOW_LOSS * evidence.baseline:
        return why_not_useful(evidence, evidence.baseline)
    return why_not_learning(evidence, evidence.baseline)


def why_not_learning(seen: Evidence, baseline: float) -> Diagnosis:
    def helps(loss: float | None) -> bool:
        return loss is not None and CLEARLY * loss < min(baseline, seen.training)

    faded = seen.gradients is not None and seen.gradients < FADED_GRADIENT
    depth_tests = ("gradients", "shallower") if faded else ("gradients",)
    slower, faster = seen.rates or (None, None)
    # Bad inputs and fading gradients also respond to the rate, and a crawling run also gains from more
    # units. So a sign counts only once the tests for the faults that imitate it are in.
    return first_sign(
        seen,
        ("unscaled", ("inputs",), (seen.inputs or 1) > ODD_INPUT_SIZE),
        ("vanishing", depth_tests, faded and helps(seen.shallower)),
        ("decay", ("no_decay",), helps(seen.no_decay)),
        ("rate_high", ("inputs", "rates"), helps(slower)),
        ("rate_low", ("inputs", *depth_tests, "rates"), helps(faster)),
        ("bias", ("no_decay", "rates", "larger"), helps(seen.larger)),
    )


def why_not_useful(seen: Evidence, baseline: float) -> Diagnosis:
    def jumps(before: float | None, after: float | None) -> bool:
        return before is not None and after is not None and after > max(LOW_LOSS * baseline, CLEARLY * before)

    copied, correlation = seen.audit or (0, 0)
    fails_in_use = jumps(seen.validation, seen.target)
    return first_sign(
        seen,
        ("overfitting", ("validation",), jumps(seen.training, seen.validation)),
        ("leakage", ("audit",), copied > MANY_COPIES or correlation > TELLTALE_CORRELATION),
        ("mismatch", ("validation", "target", "audit"), fails_in_use),
        ("healthy", ("validation", "target"), not fails_in_use),
    )


def first_sign(seen: Evidence, *signs: tuple[str, tuple[str, ...], bool]) -> Diagnosis:
    """Each sign is a fault, the tests that it rests on, and whether they show it."""
    for fault, tests, shown in signs:
        if shown and not seen.lacks(*tests):
            return Diagnosis(fault, because=("baseline", *tests))
    relevant = dict.fromkeys(test for _, tests, _ in signs for test in tests)
    return Diagnosis(None, needs=seen.lacks(*relevant))
