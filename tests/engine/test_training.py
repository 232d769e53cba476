from itertools import islice

import autograd
import autograd.numpy as anp
import numpy as np
import pytest
from autograd.misc import optimizers as reference

from engine.data import curve
from engine.network import Network
from engine.optimizers import Adam, GradientDescent, Momentum
from engine.training import Run, train

pytestmark = pytest.mark.filterwarnings("error")
DATA, TEST = curve(30), curve(20, part="test")


def reference_loss(theta, l2=0.0, l1=0.0):
    first, last = theta[:8].reshape(4, 2), theta[8:]
    prediction = anp.tanh(anp.outer(DATA.x, first[:, 0]) + first[:, 1]) @ last[:4] + last[4]
    weights = anp.concatenate([first[:, 0], last[:4]])
    return anp.mean((prediction - DATA.y) ** 2) + l2 * anp.sum(weights**2) + l1 * anp.sum(anp.abs(weights))


@pytest.mark.parametrize("penalties", [{}, {"l2": 0.01, "l1": 0.02}])
@pytest.mark.parametrize(
    ("optimizer", "twin", "settings"),
    [
        (GradientDescent(0.05), reference.sgd, {"step_size": 0.05, "mass": 0}),
        (Momentum(0.05), reference.sgd, {"step_size": 0.5, "mass": 0.9}),  # autograd scales g by 1 − β
        (Adam(0.05), reference.adam, {"step_size": 0.05}),
    ],
)
def test_every_step_matches_autograd(optimizer, twin, settings, penalties):
    network, path = Network([4]), []
    gradient = autograd.grad(lambda theta, _: reference_loss(theta, **penalties))
    twin(gradient, network.parameters, lambda theta, *_: path.append(theta), num_iters=41, **settings)
    run = Run(network, DATA, optimizer, snapshots=True, **penalties).advance(40)
    np.testing.assert_allclose([record.parameters for record in run.records], path, atol=1e-10)
    np.testing.assert_allclose(run.losses, [reference_loss(theta) for theta in path])


@pytest.mark.parametrize(("optimizer", "same"), [(GradientDescent(0.05), True), (Adam(0.05), False)])
def test_decay_equals_l2_only_for_plain_descent(optimizer, same):
    decayed, penalised = (Run(Network([4]), DATA, optimizer, **{name: 0.01}) for name in ("decay", "l2"))
    assert np.allclose(decayed.advance(50).losses, penalised.advance(50).losses) == same


def noisy_run(**options):
    network = Network([6, 6], dropout=0.1, batch_norm=True)
    return Run(network, DATA, Adam(0.01), batch_size=8, held_out={"test": TEST}, **options)


def test_pausing_looking_and_branching_change_nothing():
    straight, paused = noisy_run().advance(90), noisy_run()
    list(islice(train(paused, noisy_run(), steps=90), 2))
    assert 0 < paused.step < 90
    paused.predict(TEST.x)
    branch = paused.branch()
    list(train(branch, paused, steps=90))
    assert straight.records == paused.records == branch.records


def test_a_branch_can_change_optimizer_and_leaves_the_trunk_alone():
    trunk = Run(Network([4]), DATA, GradientDescent(0.05)).advance(10)
    branch = trunk.branch(GradientDescent(0.0)).advance(20)
    assert branch.losses.tolist() == trunk.losses.tolist() + [trunk.loss] * 10


def test_scrubbing_back_gives_what_stopping_there_would_have():
    past, stopped = noisy_run(every=5, snapshots=True).advance(42).at(23), noisy_run(every=5).advance(20)
    assert past.steps.tolist() == [0, 5, 10, 15, 20]
    assert past.loss_on("test") == stopped.loss_on("test") == past.network.loss(TEST)
    assert (past.predict(TEST.x) == stopped.predict(TEST.x)).all()
    assert stopped.best_step("test") == stopped.steps[stopped.losses_on("test").argmin()]
    with pytest.raises(ValueError, match="snapshots=True"):
        stopped.at(5).predict(TEST.x)


def test_a_step_between_records_is_the_same_however_far_the_run_has_gone():
    fresh, scrubbed = (noisy_run(every=5, snapshots=True).advance(steps).at(12) for steps in (12, 40))
    assert fresh.step == scrubbed.step == 10
    assert (fresh.predict(TEST.x) == scrubbed.predict(TEST.x)).all()
    assert noisy_run(every=5).advance(12).at(12).predict(TEST.x).shape == TEST.y.shape


def test_progress_rises_to_exactly_one_whatever_was_done_before():
    runs = [Run(Network([10] * depth), DATA, Momentum(0.01)) for depth in (0, 2, 8)]
    runs[0].advance(150)
    runs[1].advance(40)
    shares = list(train(*runs, steps=100))
    assert len(shares) > 5 and shares == sorted(set(shares)) and shares[0] > 0 and shares[-1] == 1.0
    assert [run.step for run in runs] == [150, 100, 100]
    assert list(train(*runs, steps=100)) == list(train(steps=5)) == list(train(*runs, steps=0)) == [1.0]


@pytest.mark.parametrize("options", [{}, {"every": 100}, {"batch_size": 4, "every": 100}])
@pytest.mark.parametrize("rate", [3, 1e200, np.nan])
def test_divergence_is_a_quiet_result_that_ends_the_run(rate, options):
    run = Run(Network([10, 10], "relu"), DATA, GradientDescent(rate), held_out={"test": TEST}, **options)
    assert list(train(run, steps=500))[-1] == 1.0
    assert run.diverged and run.steps[-1] == run.step < 100
    assert not run.at(0).diverged
    assert run.predict(TEST.x).shape == TEST.y.shape


def test_a_students_optimizer_sees_every_example_once_an_epoch():
    class StandStill:
        def __init__(self):
            self.gradients = []

        def step(self, theta, gradient):
            self.gradients.append(gradient)
            return theta

    whole = Run(Network([3]), DATA, StandStill()).advance(1).optimizer.gradients[0]
    batches = Run(Network([3]), DATA, StandStill(), batch_size=12).advance(6).optimizer.gradients
    for epoch in batches[:3], batches[3:]:
        np.testing.assert_allclose(np.average(epoch, axis=0, weights=[12, 12, 6]), whole)
    assert not np.allclose(batches[0], batches[3])


def test_an_optimizer_that_forgets_to_return_is_told_so():
    class Forgetful:
        def step(self, theta, gradient):
            theta -= gradient

    with pytest.raises(TypeError, match="must return the new parameters"):
        Run(Network([3]), DATA, Forgetful()).advance(1)
