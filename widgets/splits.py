from collections.abc import Iterator
from typing import Annotated

import numpy as np

from engine.data import Data, sine
from engine.linear import fit_ridge, legendre
from engine.preparation import split
from livechalk.kit import Axis, Choice, Colour, Dots, Frame, Plot, Readout, Say, Seed, Slider, widget
from widgets.common.strips import strip, wobble

SHUFFLES = 60
PARTS: dict[Colour, str] = {"train": "training", "validation": "validation", "test": "test"}


def deal_plot(rows: int, shares: tuple[int, int, int], seed: int) -> Plot:
    """The rows in their original order, each marked with the part that the first shuffle deals it to."""
    across, numbers = (10 if rows == 100 else 40), np.arange(rows)
    parts = split(Data(numbers % across, numbers // across), *shares, seed=seed)
    return Plot(
        *(
            Dots(
                part.x,
                part.y,
                label=Say("{name} {rows}", name=name, rows=len(part)),
                colour=colour,
                size=2 + 40 / across,
            )
            for (colour, name), part in zip(PARTS.items(), parts, strict=True)
        ),
        x=Axis("", -1, across, ticks=[]),
        y=Axis("", -1, rows / across, ticks=[]),
        title="Each row goes to exactly one set",
    )


@widget
def splits(
    validation: Annotated[int, Slider(5, 40, 5, label="validation share (%)")] = 10,
    test: Annotated[int, Slider(5, 40, 5, label="test share (%)")] = 10,
    rows: Annotated[int, Choice({100: "100", 1000: "1,000"}, label="rows in all")] = 100,
    seed: Seed = 0,
) -> Iterator[Frame]:
    """Shuffle, then deal into three"""
    data, shares = sine(rows, seed=seed), (100 - validation - test, validation, test)
    data = Data(legendre(9)(data.x), data.y)  # a polynomial's features, found once for all the shuffles
    deal, scores = deal_plot(rows, shares, seed), []
    for shuffle in range(1, SHUFFLES + 1):
        parts = split(data, *shares, seed=seed + shuffle - 1)
        model = fit_ridge(parts[0], features=np.asarray, penalty=0)
        scores.append([model.loss(part) for part in parts])
        if shuffle % 10:
            continue
        losses = dict(zip(PARTS, np.array(scores).T, strict=True))
        low, high = losses["test"].min(), losses["test"].max()
        yield Frame(
            deal,
            Plot(
                *(layer for place, name in enumerate(PARTS) for layer in strip(place, losses[name], name)),
                x=Axis("set", -0.5, 2.5, ticks=dict(enumerate(PARTS.values()))),
                y=Axis("loss", 0, 0.08),
                title="Scores after 60 different shuffles",
            ),
            progress=shuffle / SHUFFLES,
            verdict=Say(
                "By the luck of the shuffle alone, the test loss runs from {low:.3f} to {high:.3f}.",
                low=low,
                high=high,
            ),
            train=Readout("mean training loss", losses["train"].mean()),
            test=Readout("mean test loss", losses["test"].mean()),
            wobble=Readout("height of the test box", wobble(losses["test"])),
            low=low,
            high=high,
            sizes=[len(part) for part in parts],
        )
