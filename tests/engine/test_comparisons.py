import numpy as np
import pytest
from scipy.stats import bootstrap
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

from engine.data import two_classes
from engine.intervals import gap_interval, paired_interval
from engine.logistic import fit_logistic
from engine.metrics import accuracy
from engine.neighbours import neighbour_votes


@pytest.mark.parametrize(("gap", "l2"), [(0.3, 0.001), (0.3, 1), (3, 0.001)])
def test_logistic_regression_matches_scikit_learn(gap, l2):
    data = two_classes(200, gap=gap)
    reference = LogisticRegression(alpha=2 * l2 * len(data), tol=1e-10).fit(data.x, data.y)
    model = fit_logistic(data, l2)
    assert model.probability(data.x) == pytest.approx(reference.predict_proba(data.x)[:, 1], abs=1e-4)
    assert (model.classify(data.x) == reference.predict(data.x)).all()


def test_gap_interval_covers_the_true_gap_95_times_in_100():
    scores = np.random.default_rng(0).binomial([20, 50], [0.9, 0.55], (4000, 2))
    intervals = np.array([gap_interval((first, 20), (second, 50)) for first, second in scores])
    assert np.mean((intervals[:, 0] < 0.35) & (intervals[:, 1] > 0.35)) == pytest.approx(0.95, abs=0.015)


def test_paired_interval_matches_scipy():
    luck = np.random.default_rng(0).random(400)
    first, second = luck < 0.8, luck < 0.7
    reference = bootstrap([first * 1.0 - second], np.mean, method="percentile", rng=0).confidence_interval
    assert paired_interval(accuracy, np.ones(400), first, second) == pytest.approx(reference, abs=0.006)


def test_neighbour_votes_match_scikit_learn():
    data, x = two_classes(200), two_classes(50, part="test").x
    for k, votes in zip((1, 15), neighbour_votes(data, x, (1, 15)), strict=True):
        shares = KNeighborsClassifier(k).fit(data.x, data.y).predict_proba(x)[:, 1]
        assert votes == pytest.approx((k * shares + 0.5) / (k + 1))
