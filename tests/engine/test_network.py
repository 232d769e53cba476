import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.metrics import log_loss

from engine import inspection
from engine.activations import Sigmoid, Tanh
from engine.data import Data, curve
from engine.dropout import Dropout
from engine.network import Network

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(12, 5))
NUMBERS = Data(X, RANDOM.normal(size=12))
TWO_CLASSES, THREE_CLASSES = Data(X, np.arange(12) % 2), Data(X, np.arange(12) % 3)


def shaken(network):
    """Biases of exactly 0 would hide mistakes, and put ReLUs on their corner."""
    return network.with_parameters(network.parameters + np.sin(np.arange(len(network.parameters))) / 5)


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu", "linear"])
@pytest.mark.parametrize(
    ("options", "data"),
    [
        ({}, NUMBERS),
        ({"outputs": 2}, Data(X, X[:, :2] ** 2)),
        ({"loss": "cross_entropy"}, TWO_CLASSES),
        ({"loss": "cross_entropy", "outputs": 3}, THREE_CLASSES),
        ({"dropout": 0.3}, NUMBERS),
        ({"batch_norm": True}, NUMBERS),
        ({"kernel": 3}, NUMBERS),
        ({"kernel": 2, "batch_norm": True, "dropout": 0.2}, NUMBERS),
    ],
)
def test_gradient_matches_finite_differences(activation, options, data):
    network = shaken(Network([4, 3], activation, inputs=5, **options))
    columns = network.columns(data)
    # Each copy draws the same dropout masks.
    expected = approx_fprime(network.parameters, lambda p: network.with_parameters(p).backpropagate(*columns))
    network.backpropagate(*columns)
    np.testing.assert_allclose(network.gradient, expected, atol=2e-5)


def test_large_batches_take_another_product_and_get_the_same_gradient():
    network, data = shaken(Network([20, 20])), curve(10)
    network.backpropagate(*network.columns(data))
    small = network.gradient.copy()
    network.backpropagate(*network.columns(data[np.arange(2000) % 10]))
    np.testing.assert_allclose(network.gradient, small, atol=1e-12)


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu", "linear"])
def test_reused_arrays_never_spoil_the_data_or_an_earlier_answer(activation):
    network = shaken(Network([5, 5], activation, inputs=5))
    x, y = network.columns(NUMBERS)
    loss = network.backpropagate(x, y)
    held = [x, y, network.predict(X), *inspection.hidden_activations(network, X)]
    copies = [array.copy() for array in held]
    for other in network, shaken(network):
        for examples in 12, 7:
            other.backpropagate(-x[:, :examples], y[:, :examples])
            other.predict(-X[:examples])
    assert network.backpropagate(x, y) == loss
    assert all(map(np.array_equal, held, copies, strict=True))


@pytest.mark.parametrize(("layer", "reference"), [(Tanh, np.tanh), (Sigmoid, expit)])
def test_activations_are_accurate_out_to_infinity(layer, reference):
    x = np.array([-np.inf, -1e4, *np.linspace(-30, 30, 121), 1e-9, 1e4, np.inf])
    with np.errstate(over="ignore"):
        np.testing.assert_allclose(layer().forward(x.copy()), reference(x), rtol=0, atol=5e-16)


@pytest.mark.parametrize(("outputs", "data"), [(1, TWO_CLASSES), (2, TWO_CLASSES), (3, THREE_CLASSES)])
def test_cross_entropy_is_the_log_loss_of_the_predictions(outputs, data):
    network = Network([4], inputs=5, outputs=outputs, loss="cross_entropy")
    assert network.loss(data) == pytest.approx(log_loss(data.y, network.predict(X)))
    assert np.isfinite(network.with_parameters(1e4 * network.parameters).loss(data))


@pytest.mark.parametrize(("init", "variance"), [("lecun", 1 / 100), ("xavier", 2 / 400), ("he", 2 / 100)])
def test_initial_weights_have_the_named_variance(init, variance):
    network = Network([300], inputs=100, init=init, scale=3)
    assert inspection.layer_weights(network)[0].var() == pytest.approx(9 * variance, rel=0.03)
    assert not network.parameters[network.weight_mask() == 0].any()


def test_dropout_keeps_the_mean_and_is_off_for_predictions():
    dropped = Dropout(0.2).forward(np.ones((100, 100)))
    assert (dropped == 0).mean() == pytest.approx(0.2, abs=0.02)
    assert dropped.mean() == pytest.approx(1, abs=0.02)
    assert (Network([5], dropout=0.5).predict(X[:, 0]) == Network([5]).predict(X[:, 0])).all()


def test_batch_norm_standardises_and_predicts_each_example_alone():
    network = Network([4], "linear", inputs=5, batch_norm=True)
    network.calibrate(X.T)
    (hidden,) = inspection.hidden_activations(network, X)
    np.testing.assert_allclose([hidden.mean(axis=1), hidden.var(axis=1)], [[0] * 4, [1] * 4], atol=1e-3)
    assert network.predict(X[:1])[0] == pytest.approx(network.predict(X)[0])


def test_convolution_is_the_best_sliding_match():
    network = Network([], inputs=5, kernel=3)
    (weights,) = inspection.layer_weights(network)[0]
    np.testing.assert_allclose(network.predict(X), [np.correlate(row, weights).max() for row in X])


def test_gradient_sizes_and_sharpness_match_finite_differences():
    network, data = shaken(Network([3, 3], dropout=0.5)), curve(20)

    def gradient(parameters):
        return approx_fprime(parameters, lambda p: network.with_parameters(p).loss(data), 1e-5)

    as_weights = inspection.layer_weights(network.with_parameters(gradient(network.parameters)))
    sizes = [np.linalg.norm(layer) for layer in as_weights]
    np.testing.assert_allclose(inspection.gradient_sizes(network, data), sizes, rtol=1e-3)
    values, vectors = np.linalg.eigh(approx_fprime(network.parameters, gradient, 1e-5))
    assert inspection.sharpness(network, data) == pytest.approx(values[-1], rel=1e-3)
    assert abs(inspection.sharpest_direction(network, data)[1] @ vectors[:, -1]) == pytest.approx(1, rel=1e-3)


def test_sharpness_of_dead_and_diverged_networks():
    network = Network([3], "relu")
    dead = network.with_parameters(network.weight_mask() - 1)
    assert inspection.dead_shares(dead, curve().x).tolist() == [1]
    assert inspection.sharpness(dead, curve()) == pytest.approx(2)  # only the output's bias still matters
    assert np.isnan(inspection.sharpness(network.with_parameters(network.parameters * np.nan), curve()))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Network([3], "Relu"), "'Relu' is not one of sigmoid, tanh, relu"),
        (lambda: Network([0]), "at least one unit"),
        (lambda: Network([3], dropout=1), "less than 1"),
        (lambda: Network([3]).loss(NUMBERS), "inputs=5"),
        (lambda: Network([3], inputs=5).predict(X[:, 0]), "inputs=1"),
        (lambda: Network([3], inputs=5, outputs=3).loss(THREE_CLASSES), "1 targets but the network 3"),
        (lambda: Network([3], inputs=5, loss="cross_entropy").loss(THREE_CLASSES), "class from 0 to 1"),
        (lambda: Data(X, X[:3]), "12 inputs but 3 targets"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
