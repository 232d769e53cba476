"""What the player is told: the referral, the remedies, and at the end what was really wrong."""

from engine.cases import CASE_STEPS, Case
from engine.data import LOW_LOSS
from engine.dealing import CHECK_UP, is_well
from engine.examination import Examination
from livechalk.kit import Say, Text
from widgets.clinic.scoring import GUESSED, PROVED, Attempt
from widgets.common.findings import FAULT_NAMES, TEST_NAMES, lesson_on

REMEDY_NAMES = {
    "bias": "enlarge",
    "vanishing": "use tanh",
    "rate_high": "rate ÷ 100",
    "rate_low": "rate × 100",
    "unscaled": "standardise",
    "decay": "no decay",
    "overfitting": "add 150 rows",
    "mismatch": "gather real-use rows",
    "leakage": "remove leaks",
    "healthy": "do nothing",
}
CLIENTS = [
    Say("A bakery predicts tomorrow's sales from three measurements."),
    Say("A wind farm predicts its output from three sensors."),
    Say("A bike-hire firm predicts demand from three weather readings."),
    Say("A tea grower predicts the harvest from three soil readings."),
    Say("A bus company predicts delays from three traffic counts."),
]
CAUSES = {
    "bias": Say("Hidden units: {units}. That is too few to draw this curve, however you train."),
    "vanishing": Say("It had {layers} sigmoid layers. Each shrank the gradient, so the first barely moved."),
    "rate_high": Say("The learning rate was {rate:g}. Steps that long leap over every valley."),
    "rate_low": Say("The learning rate was {rate:g}. The run was on its way, but far too slowly."),
    "unscaled": Say("x₁ was recorded as {scale:g}·x + {offset:g}. The offset drowned out what varied."),
    "decay": Say("The L2 penalty was λ = {l2:g}. Small weights paid better than fitting the data."),
    "overfitting": Say("There were only {rows} training rows, and the network learnt them by heart."),
    "mismatch": Say("Its rows had x₁ from {low:g} to {high:g} only. Real use covers the whole range."),
    "feature": Say("The model relied on x₃, which was filled in from y. Real use has no such help."),
    "rows": Say("A few records were copied many times before the split, so validation held nothing new."),
    "healthy": Say("Nothing was wrong. Knowing when to stop testing is part of the job."),
}


def referral(number: int) -> list[Say]:
    return [
        CLIENTS[number % len(CLIENTS)],
        Say("They have sent you the training curve, and one question: is this model fit to use?"),
    ]


def cause(case: Case, fault: str) -> Say:
    sizes = {"units": sum(case.hidden), "layers": len(case.hidden), "rows": case.rows}
    inputs = dict(zip(("scale", "offset", "low", "high"), case.units + case.gathered, strict=True))
    return Say(CAUSES[case.leak or fault].text, rate=float(f"{case.rate:.2g}"), l2=case.l2, **sizes, **inputs)


def explanation(case: Case, attempt: Attempt, proof: tuple[str, ...], practice: int | None) -> Text:
    if attempt.reward == PROVED:
        judgement = Say("You named it, and your tests proved it.")
    elif attempt.reward == GUESSED:
        judgement = Say("You named it, but your tests had not proved it.")
    else:
        judgement = Say("You took it for {named}.", named=FAULT_NAMES[attempt.named])
    return Text(
        cause(case, attempt.fault),
        judgement,
        Say("The shortest proof: {tests}.", tests=[TEST_NAMES[test] for test in proof]),
        lesson_on(attempt.fault),
        *([] if practice is None else [Say("To practise what you confuse, try case {n:d}.", n=practice)]),
        title=Say("The answer: {fault}", fault=FAULT_NAMES[attempt.fault]),
    )


def outcome(treated: Examination, fault: str, remedy: str) -> Say:
    """What the remedy did, as measured. A remedy meant for another fault sometimes works too."""
    after = treated.evidence(CHECK_UP, CASE_STEPS)
    if not is_well(treated):
        if fault == "healthy":
            return Say("It was healthy, and this remedy has made it ill.")
        if after.training < LOW_LOSS * treated.recipe.training.variance:
            return Say("Not cured: it fits its training rows, but fails in real use. Try another remedy.")
        return Say("Not cured: the training loss is high. Try another remedy.")
    if fault == "healthy":
        return Say("It is healthy, as it was before.")
    if remedy != fault:
        return Say("Cured, although this remedy is meant for another fault. Compare it with the direct one.")
    return Say("Cured: the loss is low in training, in validation and in real use.")
