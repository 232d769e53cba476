import numpy as np

from engine.arrays import Array
from engine.data import sine
from engine.linear import fit_ridge, share_learnt
from livechalk.kit import Axis, Bars, Dots, Frame, Handle, Line, Plot, Readout, Say, Seed, widget
from widgets.common.long_descent import FEATURES, RATE, STEP_AXIS, STEPS, Steps, after
from widgets.common.median import median
from widgets.common.polynomials import NOISE, SINE_X, sine_plot, true_risk


def shares_plot(strengths: Array, steps: int, penalty: float) -> Plot:
    """How much of the exact fit each method keeps along each direction, from the strongest down."""
    order = np.arange(1, len(strengths) + 1)
    return Plot(
        Bars(
            order,
            share_learnt(strengths, RATE, steps),
            label="early stopping",
            colour="gd",
            opacity=0.6,
            figures=None,
        ),
        Dots(order, strengths / (strengths + penalty), label="ridge", colour="model", size=4),
        x=Axis("direction, from steep to flat", 0.3, 16.7, ticks=[1, 4, 8, 12, 16]),
        y=Axis("share learnt", 0, 1.05, percent=True),
        title="Sixteen directions",
    )


@widget
def implicit_ridge(steps: Steps = 10_000, seed: Seed = 0) -> Frame:
    """Stopping early, against a penalty of λ = 1/(2ηt)"""
    data, penalty = sine(20, NOISE, seed), 1 / (2 * RATE * steps)
    stopped, ridge = after(steps, data), fit_ridge(data, FEATURES, penalty)
    stopped_risks = true_risk(after(STEPS, data))
    ridge_risks = true_risk(fit_ridge(data, FEATURES, 1 / (2 * RATE * STEPS)))
    strengths = np.linalg.svdvals(FEATURES(data.x)) ** 2 / len(data)
    gap = np.abs(share_learnt(strengths, RATE, steps) - strengths / (strengths + penalty)).max()
    return Frame(
        Plot(
            Line(STEPS, stopped_risks, label="early stopping", colour="gd"),
            Line(STEPS, ridge_risks, label="ridge", colour="model", dash="dashed"),
            Handle("steps", steps, min(float(true_risk(stopped)), 1), along="x"),
            x=STEP_AXIS,
            y=Axis("true risk", 0.02, 1, log=True),
            title="True risk of both methods",
        ),
        sine_plot(
            data,
            Line(SINE_X, stopped.predict(SINE_X), colour="gd"),
            Line(SINE_X, ridge.predict(SINE_X), colour="model", dash="dashed"),
            title="The two fits",
        ),
        shares_plot(strengths, steps, penalty),
        verdict=Say(
            "In no direction do the two shares differ by more than {gap:.0f} percentage points.",
            gap=np.ceil(100 * gap),
        ),
        penalty=Readout("matching λ", penalty),
        stopped_risk=Readout("risk of early stopping", true_risk(stopped)),
        ridge_risk=Readout("risk of ridge", true_risk(ridge)),
        typical_difference=median(np.abs(ridge_risks / stopped_risks - 1)),
        gap=gap,
    )
