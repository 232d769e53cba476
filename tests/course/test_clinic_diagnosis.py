"""The diagnosis, the cases and the game's rules. bench/diagnosis.py has the full table."""

from collections import deque
from dataclasses import replace
from itertools import count
from math import inf, log, nan

import numpy as np
import pytest

from engine.cases import CASE_STEPS, FAULTS, REMEDIES, draw_case, fault_of_case
from engine.data import Data
from engine.dealing import deal, is_well
from engine.diagnosis import TESTS, Audit, Diagnosis, Evidence, Sweep, diagnose
from engine.examination import Examination
from engine.statistics import constant_loss, copied_share, input_oddness
from livechalk.kit.declaration import load
from widgets.clinic.casebook import Casebook
from widgets.clinic.scoring import GUESSED, PROVED, cost_of

WELL = Evidence(0.05, 1.0, 1.5, 0.4, 0.2, 0.05, Sweep(0.3, 0.1), 0.04, 0.06, 0.06, Audit(0, 0.3))
STUCK = Evidence(0.9, 1.0, 1.5, 0.4, 0.9, 0.9, Sweep(0.9, inf), 0.9, 0.9, 0.9, Audit(0, 0.3))
TEXTBOOK = {
    "bias": replace(STUCK, larger=0.1),
    "vanishing": replace(STUCK, gradients=1e-5, shallower=0.1, rates=Sweep(0.9, 0.2)),
    "rate_high": replace(STUCK, training=nan, rates=Sweep(0.1, inf)),
    "rate_low": replace(STUCK, rates=Sweep(1, 0.1), larger=0.3),
    "unscaled": replace(STUCK, inputs=500, rates=Sweep(0.3, inf)),
    "decay": replace(STUCK, no_decay=0.1, larger=0.4),
    "overfitting": replace(WELL, validation=0.6, target=0.6),
    "mismatch": replace(WELL, target=0.8),
    "leakage": replace(WELL, target=0.8, audit=Audit(0, 0.999)),
    "healthy": WELL,
}


def last(things):
    return deque(things, maxlen=1)[0]


def first_case_of(fault):
    return next(number for number in count(6000) if fault_of_case(number) == fault)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_from_its_proof_and_from_nothing_less(fault):
    evidence = TEXTBOOK[fault]
    found, because, _ = diagnose(evidence)
    proof = Evidence(evidence.training, **{test: getattr(evidence, test) for test in because})
    assert found == diagnose(proof).fault == fault
    assert cost_of(because) < PROVED - GUESSED + 1 < cost_of(TESTS)
    for test in because:
        weaker = diagnose(replace(proof, **{test: None}))
        assert weaker.fault is None and test in weaker.needs


def test_it_admits_when_no_test_explains_the_loss():
    assert diagnose(STUCK) == Diagnosis(None, (), ())


def test_merely_not_diverging_is_no_cure():
    assert diagnose(replace(STUCK, training=inf)).fault is None


def test_measurements_against_values_worked_out_by_hand():
    data = Data(
        np.array([[3.0, 0.01, 7], [4, -0.01, 7], [-3, 0.01, 7], [-4, -0.01, 7]]), np.array([1, 0, 0, 0])
    )
    assert constant_loss(data, "mse") == pytest.approx(3 / 16)
    assert constant_loss(data, "cross_entropy") == pytest.approx(-(log(1 / 4) + 3 * log(3 / 4)) / 4)
    assert input_oddness(data) == pytest.approx(100)
    assert copied_share(data[:1], data) == 0.25


def test_most_unfiltered_cases_are_named_correctly():
    def named(number):
        examination = Examination(draw_case(number).recipe())
        return diagnose(examination.evidence(last(examination.follow_chart(CASE_STEPS)), CASE_STEPS)).fault

    assert sum(named(number) == fault_of_case(number) for number in range(7000, 7020)) >= 18


@pytest.mark.parametrize("fault", FAULTS)
def test_a_dealt_case_is_ill_until_it_gets_its_remedy(fault):
    case = last(deal(first_case_of(fault))).case
    before, after = Examination(case.recipe()), Examination(REMEDIES[fault](case).recipe())
    before.run.advance(CASE_STEPS)
    after.run.advance(CASE_STEPS)
    assert is_well(after) and is_well(before) == (fault == "healthy")


def play(**moves):
    return last(load("mystery").frames({"case": first_case_of("overfitting"), **moves}))


@pytest.mark.parametrize(
    ("tests", "named", "remedies", "score"),
    [
        (["baseline", "validation", "baseline"], "overfitting", ["overfitting"], 14),
        (list(TESTS), "overfitting", ["overfitting"], -4),
        ([], "overfitting", ["overfitting"], 4),
        (["baseline"], "bias", ["rate_low", "overfitting"], -13),
    ],
)
def test_scores(tests, named, remedies, score):
    values = play(tests=tests, named=[named], remedies=remedies).values()
    assert (values["score"], values["total"], values["cured"]) == (score, score, True)


def test_only_the_first_attempt_at_a_case_is_recorded():
    record = play(named=["bias"], remedies=["healthy"]).record
    stored = {key: list(entry) for key, entry in record.items()}
    again = play(named=["overfitting"], remedies=["overfitting"], records=stored)
    assert again.record == {} and again.values()["total"] == -12


def test_a_confusion_lasts_until_the_fault_is_next_named_correctly():
    records = {
        "9": [0, "bias", "decay", -9],
        "2": [1, "leakage", "mismatch", -9],
        "5": [2, "bias", "bias", 5],
    }
    book = Casebook(records | {"7": "damaged", "8": [3, "unknown", "bias", 1]})
    assert book.confusions() == {"leakage": "mismatch"} and book.total == -13
    assert fault_of_case(book.practice_case(0)) in ("leakage", "mismatch")
