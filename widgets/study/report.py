"""What a finished comparison may say, on the page and in a text file."""

from livechalk.kit import Axis, Dots, Line, Panel, Plot, Rule, Say, Table, Text, Words
from widgets.study.design import METRIC_NAMES, NULL_RESULTS, Design
from widgets.study.trial import Result


def conclusion(design: Design, result: Result) -> Say:
    if result.is_clear:
        return Say("Model {name} is better on the deciding metric.", name=result.leader)
    return Say(NULL_RESULTS[design.null_result])


def findings(design: Design, result: Result) -> list[Say]:
    low, high = result.interval
    return [
        Say(
            "B − A is {gap:.3f}, with a 95% interval from {low:.3f} to {high:.3f}.",
            gap=result.gap,
            low=low,
            high=high,
        ),
        Say("Rows dropped as copies: {count}.", count=result.dropped),
        Say("Conclusion: {sentence}", sentence=conclusion(design, result)),
    ]


def as_text(design: Design, result: Result | None, seed: int) -> list[Words]:
    lines: list[Words] = [Say("Protocol: logistic regression (A) against nearest neighbours (B)"), ""]
    lines += [Say("{name}: {value}", name=item.name, value=item.choice) for item in design.review()]
    lines += [Say("✗ {fault}", fault=fault) for fault in design.faults()]
    if result:
        lines += ["", Say("Test scores on data set {seed}", seed=seed)]
        for who, scores in result.scores.items():
            for name, score in zip(design.metrics, scores, strict=True):
                lines.append(Say("{who}, {name}: {score:.3f}", who=who, name=METRIC_NAMES[name], score=score))
        lines += findings(design, result)
    return lines


def result_panels(design: Design, result: Result) -> list[Panel]:
    names = [METRIC_NAMES[name] for name in design.metrics]
    rows = [(who, *scores) for who, scores in result.scores.items()]
    reach = max(0.2, 1.2 * max(map(abs, result.interval)))
    return [
        Table(["model", *names], rows, formats=["", ".3f", ".3f"], title="Test scores"),
        Plot(
            Rule(x=0, label="no difference"),
            Line(result.interval, [0, 0], colour="test", width=3),
            Dots(result.gap, 0, colour="test", size=5),
            x=Axis(Say("B − A in {metric}", metric=names[0]), -reach, reach),
            y=Axis("", -1, 1, ticks=[]),
            title="The gap, with its 95% interval",
        ),
        Text(*findings(design, result), title="Your report"),
    ]
