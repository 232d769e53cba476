from collections.abc import Iterator
from typing import Annotated, Any

import numpy as np

from engine.arrays import Array
from engine.data import Data, sine
from engine.linear import fit_every_degree
from engine.preparation import split
from livechalk.kit import Axis, Bars, Colour, Dots, Frame, Layer, Line, Plot, Readout, Say
from livechalk.kit import Seed, Slider, remember, widget
from widgets.common.median import median
from widgets.common.polynomials import NOISE, SINE_X, sine_plot, true_risk

REPEATS, HIGHEST = 200, 30
JUDGES: dict[Colour, str] = {"train": "training loss", "validation": "validation loss"}
SCORES = ("train", "validation", "test", "risk")


def deal(seed: int, repeat: int) -> list[Data]:
    return split(sine(120, NOISE, seed, part=f"repeat {repeat}"), 60, 30, 30)


def score_every_degree(parts: list[Data]) -> Array:
    """A row for each of SCORES and a column for each degree from 1. Only the training part is fitted."""
    models = fit_every_degree(parts[0], HIGHEST)
    whole = parts[0] + parts[1] + parts[2]  # one prediction is quicker than three
    sizes = np.array([len(part) for part in parts])
    starts = sizes.cumsum() - sizes
    squared_errors = (models.predict(whole.x) - whole.y) ** 2
    losses = np.add.reduceat(squared_errors, starts, axis=1) / sizes  # sums from each start to the next
    return np.array([*losses.T, true_risk(models)])[:, 1:]


@remember(most=4)
def repeats(seed: int) -> Iterator[Array]:
    scores = np.zeros((REPEATS, len(SCORES), HIGHEST))
    for repeat in range(REPEATS):
        scores[repeat] = score_every_degree(deal(seed, repeat))
        if repeat % 4 == 3:
            yield scores[: repeat + 1]


def record_of(judge: str, scores: Array) -> dict[str, Any]:
    """How often a judge picks each degree, and the median scores of its picks."""
    picks = scores[:, SCORES.index(judge)].argmin(axis=1)
    counts = np.bincount(picks, minlength=scores.shape[2])
    medians = median(scores[np.arange(len(scores)), :, picks])
    summary = {"counts": counts, "usual": counts.argmax() + 1, "at_cap": counts[-1] / len(scores)}
    return summary | dict(zip(SCORES, medians, strict=True))


def one_contest(parts: list[Data], cap: int) -> tuple[Plot, Plot]:
    degrees, models = np.arange(1, cap + 1), fit_every_degree(parts[0], cap)
    losses: list[Layer] = []
    winners = []
    for (judge, label), part in zip(JUDGES.items(), parts, strict=False):
        loss = models.loss(part)[1:]
        pick = int(degrees[loss.argmin()])
        losses += [
            Line(degrees, loss, label=label, colour=judge),
            Dots(pick, loss.min(), colour=judge, size=5),
        ]
        name = Say("degree {pick}", pick=pick)
        winners.append(Line(SINE_X, models[pick].predict(SINE_X), label=name, colour=judge))
    y = Axis("loss (log scale)", 0.005, 1, log=True)
    return (
        Plot(*losses, x=Axis("degree", 0, cap + 1), y=y, title="One data set: the scores"),
        sine_plot(parts[0], *winners, title="One data set: the two winners"),
    )


def picks_plot(records: dict[Colour, dict[str, Any]], cap: int) -> Plot:
    bars = (
        Bars(range(1, cap + 1), it["counts"], label=JUDGES[judge], colour=judge, figures=None)
        for judge, it in records.items()
    )
    x, y = Axis("degree", 0, cap + 1), Axis("times picked", 0, 210)
    return Plot(*bars, x=x, y=y, title="All picks")


def verdict_on(ratio: float) -> Say:
    if ratio < 1.1:
        return Say("On this short list, the two judges pick about equally good models.")
    return Say("The training loss's picks have {ratio} times the median risk of validation's.", ratio=ratio)


@widget
def choose_degree(
    cap: Annotated[int, Slider(3, HIGHEST, label="highest degree allowed")] = 15,
    shown: Annotated[int, Slider(1, REPEATS, label="data set shown")] = 2,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """Two judges choose a degree, 200 times"""
    contest = one_contest(deal(seed, shown - 1), cap)
    for scores in repeats(seed):
        records = {judge: record_of(judge, scores[:, :, :cap]) for judge in JUDGES}
        trained, validated = records.values()
        ratio = trained["risk"] / validated["risk"]
        yield Frame(
            picks_plot(records, cap),
            *contest,
            progress=len(scores) / REPEATS,
            verdict=verdict_on(ratio) if len(scores) == REPEATS else Say("Training…"),
            training_cap=Readout("training: picks the highest", trained["at_cap"], ".0%"),
            training_risk=Readout("training: median risk", trained["risk"]),
            validation_cap=Readout("validation: picks the highest", validated["at_cap"], ".0%"),
            validation_risk=Readout("validation: median risk", validated["risk"]),
            by_training=trained,
            by_validation=validated,
            least_risk=NOISE**2,
        )
