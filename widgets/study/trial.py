"""Carry out a plan exactly as written. A check that it leaves out really is left out."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine import metrics
from engine.arrays import Array, random_stream
from engine.data import Data
from engine.intervals import paired_interval
from engine.logistic import fit_logistic
from engine.neighbours import neighbour_votes
from engine.preparation import Standardiser, split
from widgets.study.design import RARE_SHARE, ROWS, Design

Metric = Callable[[Array, Array], float]
PENALTIES, NEIGHBOURS = (0.001, 0.01, 0.1), (1, 5, 15, 45)


def on_decisions(metric: Metric) -> Metric:
    return lambda truth, probabilities: metric(truth, metrics.likeliest_class(probabilities))


METRICS: dict[str, Metric] = {
    "accuracy": on_decisions(metrics.accuracy),
    "balanced": on_decisions(metrics.balanced_accuracy),
    "recall": on_decisions(metrics.recall),
    "precision": on_decisions(metrics.precision),
    "cross_entropy": metrics.cross_entropy,
    "perplexity": metrics.perplexity,
}


@dataclass
class Result:
    scores: dict[str, list[float]]  # for the baseline and each model, on both metrics
    gap: float  # B minus A, on the deciding metric
    interval: tuple[float, float]
    leader: str
    dropped: int

    @property
    def is_clear(self) -> bool:
        return not self.interval[0] <= 0 <= self.interval[1]


def factory_log(count: int, faulty: int, seed: int) -> Data:
    """Parts of one class: four sensors, then a repair bill. One row in ten is a second copy of another."""
    random = random_stream(seed, f"parts {faulty}")
    sensors = random.normal(0.85 * faulty, 1, (count, 4)) * [1, 10, 0.1, 100]
    x = np.column_stack([sensors, random.normal(faulty, 0.2, count)])
    x[: count // 10] = x[-(count // 10) :]
    return Data(x, np.full(count, faulty))


def prepare(design: Design, seed: int) -> list[Data]:
    """Training, validation and test sets. Splitting each class by itself keeps the mix the same in all."""
    rare = round(ROWS * RARE_SHARE)
    good = split(factory_log(ROWS - rare, faulty=0, seed=seed), *design.counts, seed=seed)
    faulty = split(factory_log(rare, faulty=1, seed=seed), *design.counts, seed=seed)
    sets = [some + others for some, others in zip(good, faulty, strict=True)]
    if "label" in design.checks:
        sets = [Data(it.x[:, :-1], it.y) for it in sets]  # without the repair bill
    if "copies" in design.checks:  # equal first readings mean the same part; the later set keeps it
        for earlier, later in (0, 1), (0, 2), (1, 2):
            taken = set(sets[later].x[:, 0])  # np.isin would wait for more of NumPy to download
            sets[earlier] = sets[earlier][np.array([it not in taken for it in sets[earlier].x[:, 0]])]
    scale = Standardiser(sets[0] if "scaling" in design.checks else sets[0] + sets[1] + sets[2])
    return [scale(it) for it in sets]


def carry_out(design: Design, seed: int) -> Result:
    training, validation, test = prepare(design, seed)
    deciding = METRICS[design.metrics[0]]
    better = -1 if design.metrics[0] in ("cross_entropy", "perplexity") else 1
    judge = validation if design.reading == "once" else test

    def tuned(candidates: Callable[[Array], list[Array]]) -> Array:
        """The test answers of the candidate that does best on the judging set."""
        return candidates(test.x)[np.argmax([better * deciding(judge.y, p) for p in candidates(judge.x)])]

    regressions = [fit_logistic(training, l2) for l2 in PENALTIES]
    answers = {
        "baseline": np.full(len(test), training.y.mean()),
        "A": tuned(lambda x: [model.probability(x) for model in regressions]),
        "B": tuned(lambda x: neighbour_votes(training, x, NEIGHBOURS)),
    }
    scores = {who: [METRICS[name](test.y, p) for name in design.metrics] for who, p in answers.items()}
    gap = scores["B"][0] - scores["A"][0]
    interval = paired_interval(deciding, test.y, answers["B"], answers["A"], seed)
    dropped = ROWS - len(training) - len(validation) - len(test)
    return Result(scores, gap, interval, "B" if better * gap > 0 else "A", dropped)
