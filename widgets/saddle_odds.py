from collections.abc import Iterator
from math import pi, sqrt
from typing import Annotated

import numpy as np

from engine.arrays import Array
from engine.surfaces import random_hessians
from livechalk.kit import Axis, Bars, Dots, Frame, Handle, Plot, Readout, Rule, Say
from livechalk.kit import Reseed, Slider, remember, widget

DRAWS = 3000
SHOWN = 30
# The chance that a matrix from `random_hessians` has only positive eigenvalues.
EXACT = {
    1: 1 / 2,
    2: (2 - sqrt(2)) / 4,
    3: 1 / 4 - sqrt(2) / (2 * pi),
    4: 1 / 4 - sqrt(2) / 16 - 1 / (2 * pi),
    5: 1 / 8 - (8 + sqrt(2)) / (24 * pi),
}


@remember(most=len(EXACT))
def curvatures(dimension: int, seed: int) -> Array:
    """A row for each random critical point: its curvatures, from lowest to highest."""
    return np.linalg.eigvalsh(random_hessians(dimension, DRAWS, seed))


def count_minima(dimension: int, seed: int) -> int:
    return int(np.sum(curvatures(dimension, seed)[:, 0] > 0))


def samples_plot(rows: Array) -> Plot:
    columns = np.broadcast_to(np.arange(1, len(rows) + 1)[:, None], rows.shape)
    minima = np.flatnonzero(rows[:, 0] > 0) + 1
    return Plot(
        Bars(minima, np.full(len(minima), 5), label="a minimum", opacity=0.2, figures=None, width=0.9),
        Rule(y=0, colour="muted"),
        Dots(columns[rows > 0], rows[rows > 0], label="curves up", colour="positive"),
        Dots(columns[rows < 0], rows[rows < 0], label="curves down", colour="negative"),
        x=Axis("critical point number", 0, SHOWN + 1),
        y=Axis("curvature", -5, 5),
        title="The first few, one in each column",
    )


@widget
def saddle_odds(
    dimension: Annotated[int, Slider(1, max(EXACT), label="parameters")] = 2,
    seed: Annotated[int, Reseed(label="Rerun")] = 0,
) -> Iterator[Frame]:
    """How often does every direction curve up?"""
    samples, found = samples_plot(curvatures(dimension, seed)[:SHOWN]), count_minima(dimension, seed)
    shares: dict[int, float] = {}
    for each in EXACT:
        shares[each] = count_minima(each, seed) / DRAWS
        yield Frame(
            samples,
            Plot(
                Bars(
                    [*shares], [*shares.values()], label="counted", colour="muted", opacity=0.5, figures=None
                ),
                Dots([*EXACT], [*EXACT.values()], label="exact", colour="truth", size=4),
                Handle("dimension", dimension, EXACT[dimension], along="x"),
                x=Axis("parameters", 0.4, 5.6, ticks=[*EXACT]),
                y=Axis("share (log scale)", 5e-5, 1, log=True),
                title="The share that are minima",
            ),
            progress=each / len(EXACT),
            verdict=Say("Minima among {draws} random critical points: {found}.", draws=DRAWS, found=found),
            share=Readout("counted", found / DRAWS, ".3%"),
            exact=Readout("exact", EXACT[dimension], ".3%"),
            shares=shares,
            odds=EXACT,
            draws=DRAWS,
        )
