import numpy as np
import pytest
from scipy.integrate import quad
from sklearn.linear_model import Ridge

from engine.data import Data, sine, true_sine
from engine.linear import fit_by_descent, fit_every_degree, fit_polynomial, fit_ridge, legendre, powers

DATA = sine(30)


def test_polynomial_fits_match_numpy():
    every = fit_every_degree(DATA, 15)
    for degree in range(16):
        expected = np.polynomial.Chebyshev.fit(DATA.x, DATA.y, degree)(DATA.x)
        np.testing.assert_allclose(fit_polynomial(DATA, degree).predict(DATA.x), expected, atol=1e-7)
        np.testing.assert_allclose(every[degree].predict(DATA.x), expected, atol=1e-7)
    np.testing.assert_allclose(legendre(6, 2)(DATA.x), np.polynomial.legendre.legvander(DATA.x / 2, 6))


def test_each_column_of_targets_gets_its_own_fits():
    columns = [DATA.y, DATA.x**3, np.cos(DATA.x)]
    together = fit_every_degree(Data(DATA.x, np.column_stack(columns)), 5).predict(DATA.x)
    for y, fits in zip(columns, together, strict=True):
        for degree, fit in enumerate(fits):
            np.testing.assert_allclose(fit, np.polyval(np.polyfit(DATA.x, y, degree), DATA.x), atol=1e-9)


def test_too_few_points_are_interpolated_or_refused():
    assert fit_polynomial(DATA[:4] + DATA[:4], 9).loss(DATA[:4]) < 1e-20
    with pytest.raises(ValueError, match="needs more than 4 points"):
        fit_every_degree(DATA[:4], 9)


def test_ridge_matches_scikit_learn():
    penalties = np.array([1e-6, 1e-3, 1])
    for penalty, weights in zip(penalties, fit_ridge(DATA, powers(9), penalties).weights, strict=True):
        expected = Ridge(penalty * len(DATA), fit_intercept=False).fit(powers(9)(DATA.x), DATA.y)
        np.testing.assert_allclose(weights, expected.coef_, rtol=1e-6)


@pytest.mark.parametrize("rate", [0.05, 0.6])
def test_closed_form_matches_real_descent(rate):
    table, path = powers(15)(DATA.x), [np.zeros(16)]
    for _ in range(5000):
        path.append(path[-1] - rate * 2 * table.T @ (table @ path[-1] - DATA.y) / len(DATA))
    closed = fit_by_descent(DATA, powers(15), rate, np.arange(5001))
    np.testing.assert_allclose(closed.weights, path, atol=1e-10)


def test_risk_is_the_integral_of_the_squared_error():
    model = fit_polynomial(DATA, 15)
    area, _ = quad(lambda x: (model.predict(np.array([x]))[0] - true_sine(x)) ** 2, -1, 1)
    assert model.risk(true_sine, 0.15) == pytest.approx(area / 2 + 0.15**2, rel=2e-3)
