"""A network as a diagram: a column of neurons for each layer, and a link for each weight."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.arrays import Array
from livechalk.kit import Axis, Dots, Layer, Links, Plot, Words


def wiring_plot(weights: Sequence[Array], *, title: Words, limit: float = 4) -> Plot:
    """A neuron whose outgoing weights are all 0 has no say, so it is drawn hollow and without links."""
    is_on = [*(np.count_nonzero(table, axis=0) > 0 for table in weights), np.ones(len(weights[-1]), bool)]
    heights = [(np.arange(len(layer)) + 0.5) / len(layer) for layer in is_on]
    size = min(6, 55 / max(map(len, is_on)))

    def layers() -> Iterator[Layer]:
        for depth, table in enumerate(weights):
            live = table * is_on[depth + 1][:, None]
            yield Links(depth, heights[depth], depth + 1, heights[depth + 1][:, None], live, limit=limit)
        for depth, on in enumerate(is_on):
            yield Dots(depth, heights[depth][on], size=size)
            yield Dots(depth, heights[depth][~on], size=size, colour="muted", hollow=True)

    names = dict(enumerate(["x", *map(str, range(1, len(weights))), "y"]))
    return Plot(
        *layers(),
        x=Axis("layer", -0.2, len(weights) + 0.2, ticks=names),
        y=Axis("", 0, 1, ticks=[]),
        title=title,
    )
