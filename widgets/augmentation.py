from collections.abc import Iterator
from typing import Annotated

from engine.data import Data, curve
from engine.network import Network
from engine.optimizers import Adam
from engine.training import Run, train
from livechalk.kit import Axis, Bars, Choice, Dots, Frame, Plot, Readout, Say, Seed, remember, widget
from widgets.common.noisy_curve import SAMPLE
from widgets.common.plots import fit_plot, truth_line

NOISE, STEPS = 0.15, 1000
NAMES = {"none": "none", "turn": "half turn", "mirror": "mirror"}


def copies(data: Data, change: str) -> Data:
    return {"none": data[:0], "turn": Data(-data.x, -data.y), "mirror": Data(-data.x, data.y)}[change]


@remember(most=4)
def runs_by_change(seed: int) -> dict[str, Run]:
    data, held_out = curve(20, NOISE, seed, SAMPLE), {"test": curve(300, NOISE, seed, "test")}
    network = Network([24, 24], "tanh", seed=seed)
    return {
        change: Run(network, data + copies(data, change), Adam(0.01), held_out=held_out, every=100)
        for change in NAMES
    }


def judge(change: str, tests: dict[str, float]) -> Say:
    ratio = tests[change] / tests["none"]
    if change == "none":
        return Say("With no copies, the network has to guess between the points.")
    if ratio < 0.9:
        return Say("The copies help: the test loss falls by {share:.0%}.", share=1 - ratio)
    if ratio > 1.1:
        return Say("The copies do harm: the test loss is {ratio:.1f} times as high.", ratio=ratio)
    return Say("On this sample the copies make little difference.")


@widget
def augmentation(
    change: Annotated[str, Choice(NAMES, label="copies")] = "none", seed: Seed = 0
) -> Iterator[Frame]:
    """Twice the data, for free?"""
    runs = runs_by_change(seed)
    run, originals = runs[change], runs["none"].data
    added = copies(originals, change)
    for progress in train(*runs.values(), steps=STEPS):
        tests = {name: each.loss_on("test") for name, each in runs.items()}
        yield Frame(
            fit_plot(
                originals,
                run.predict,
                truth_line(),
                Dots(added.x, added.y, label="copies", hollow=True, size=3.5) if added else None,
            ),
            Plot(
                Bars([*NAMES.values()], [*tests.values()], chosen=[*NAMES].index(change), colour="test"),
                x="copies",
                y=Axis("test loss", 0, max(1.5, 1.15 * max(tests.values()))),
                title="Tested on untouched data",
            ),
            layout=([3, 2], [1]),
            progress=progress,
            verdict=judge(change, tests) if progress == 1 else Say("Training…"),
            points=Readout("training points", len(run.data)),
            train=Readout("training loss", run.loss),
            test=Readout("test loss", tests[change]),
            tests=tests,
        )
