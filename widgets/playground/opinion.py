"""The diagnosis of a sandbox run, with its evidence."""

from engine.diagnosis import Evidence, diagnose
from livechalk.kit import Say, Text
from widgets.common.findings import FAULT_NAMES, finding, lesson_on

# These need no retraining. The sandbox's validation points come from where the model is used.
INSTANT_TESTS = ("baseline", "inputs", "validation", "target")
FREE_TESTS = (*INSTANT_TESTS, "gradients")


def opinion(evidence: Evidence) -> Text:
    fault, because, needs = diagnose(evidence)
    if fault:
        reasons = [finding(test, evidence) for test in because if test != "target"]
        title = Say("Diagnosis: {fault}", fault=FAULT_NAMES[fault])
        return Text(*reasons, *([] if fault == "healthy" else [lesson_on(fault)]), title=title)
    if needs:
        advice = Say("That is high. Train for longer, or tick “Run the tests” to find out why.")
    else:
        advice = Say("No single change halves it. The data may be too noisy, or there may be several faults.")
    return Text(finding("baseline", evidence), advice, title="Diagnosis: not enough evidence")
