"""What the player sees of a run, and of each test."""

from collections.abc import Collection, Sequence

import numpy as np

from engine.cases import CASE_STEPS, Case
from engine.data import LOW_LOSS
from engine.examination import RATE_FACTORS, Examination
from engine.history import History
from engine.statistics import copied_share, label_correlations
from livechalk.kit import Axis, Bars, Colour, Dots, Layer, Line, Note, Panel, Plot, Rule, Span, Table
from livechalk.kit import Say, Words
from widgets.common.findings import TEST_NAMES
from widgets.common.plots import baseline_rule

FLOOR = 0.001
LOSS_AXIS = Axis(Say("loss (log scale)"), FLOOR, 10, log=True)
FEATURES = ["x₁", "x₂", "x₃"]
HELD_OUT: dict[str, tuple[Say, Colour]] = {
    "validation": (Say("validation"), "validation"),
    "target": (Say("real use"), "test"),
}


def curves(*layers: Layer | None, title: Words) -> Plot:
    return Plot(*layers, x=Axis(Say("step"), 0, CASE_STEPS), y=LOSS_AXIS, title=title)


def curve(run: History, label: Words, colour: Colour, opacity: float = 1) -> Line:
    return Line(run.steps, run.losses, label=label, colour=colour, opacity=opacity)


def loss_chart(run: History, tests: Collection[str], title: Words, before: History | None = None) -> Plot:
    """The training curve is free. All else appears once its test has been ordered."""
    low = Span(y=(FLOOR, LOW_LOSS * run.data.variance), colour="test", opacity=0.08)
    caption = Note(0, FLOOR, Say("low"), side="above right", colour="test")
    return curves(
        *([low, caption, baseline_rule(run.data)] if "baseline" in tests else []),
        curve(before, Say("before"), "muted", 0.6) if before else None,
        curve(run, Say("training"), "train"),
        *(
            Line(run.steps, run.losses_on(name), label=label, colour=colour)
            for name, (label, colour) in HELD_OUT.items()
            if name in tests
        ),
        title=title,
    )


def trial_curves(test: str, trials: Sequence[History]) -> list[Line]:
    if test == "rates":
        return [rate_curve(run, factor) for run, factor in zip(trials, RATE_FACTORS, strict=True)]
    first, *others = trials
    return [curve(first, TEST_NAMES[test], "model"), *(curve(run, "", "model", 0.6) for run in others)]


def rate_curve(run: History, factor: float) -> Line:
    is_mild = 0.1 <= factor <= 10
    return curve(run, f"×{factor:g}", "negative" if factor < 1 else "positive", 0.6 if is_mild else 1)


def test_chart(test: str, examination: Examination, tests: Collection[str]) -> Panel:
    run, data, title = examination.run, examination.recipe.training, TEST_NAMES[test]
    if trials := examination.trials(test):
        return curves(curve(run, Say("as it is"), "train"), *trial_curves(test, trials), title=title)
    if test == "inputs":
        rows = zip(FEATURES, data.x.mean(axis=0), data.x.std(axis=0), strict=True)
        return Table([Say("feature"), Say("mean"), Say("standard deviation")], rows, title=title)
    if test == "gradients":
        sizes = examination.first_gradients
        bars = Bars([str(layer + 1) for layer in range(len(sizes))], sizes, colour="muted", figures=None)
        size_axis = Axis(Say("gradient size (log scale)"), 1e-7, 100, log=True)
        return Plot(bars, x=Say("layer, from input to output"), y=size_axis, title=title)
    if test == "audit":
        heights = [*label_correlations(data), copied_share(data, examination.recipe.validation)]
        checked: list[Words] = [*FEATURES, Say("copied rows")]
        bars = Bars(checked, heights, colour="muted", figures=".2f")
        return Plot(bars, y=Axis(Say("correlation with y; share of rows"), 0, 1.1), title=title)
    return final_losses(run, tests)


def final_losses(run: History, tests: Collection[str]) -> Plot:
    known: list[tuple[Words, Colour, float]] = [(Say("training"), "train", run.loss)]
    known += [(*HELD_OUT[name], run.loss_on(name)) for name in HELD_OUT if name in tests]
    return Plot(
        *(Bars([at], [loss], colour=colour) for at, (_, colour, loss) in enumerate(known)),
        Rule(y=run.data.variance, label="baseline") if "baseline" in tests else None,
        x=Axis("", -0.6, 2.6, ticks={at: name for at, (name, _, _) in enumerate(known)}),
        y=LOSS_AXIS,
        title="Final losses",
    )


def fit_chart(case: Case, examination: Examination) -> Plot:
    """Against the one feature that matters, in its natural units."""
    training, in_use = case.sample("training"), case.sample("target")
    answers = examination.run.predict(examination.run.held_out["target"].x)
    x = np.linspace(-2.5, 2.5, 121)
    return Plot(
        Line(x, case.truth(x), colour="truth", width=1.5),
        Dots(training.x[:, 0], training.y, label="training data", colour="train", size=2.2, opacity=0.6),
        Dots(in_use.x[:, 0], answers, label="answers in real use", colour="model", size=3),
        x=Axis("x₁", -2.6, 2.6),
        y=Axis("y", -2.6, 2.6),
        title="The fit",
    )
