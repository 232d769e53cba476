"""Bar charts and histograms."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from livechalk.kit.layers import error_bars
from livechalk.kit.marks import Layer, Mark, pieces
from livechalk.kit.numbers import plain, written
from livechalk.kit.scales import Array, Scale, floats
from livechalk.kit.words import Say, Words, phrase

MOST_FIGURES = 12  # any more numbers above the bars would collide


@dataclass
class Bars(Layer):
    """Bars at the numbers `at`, or at 0, 1, 2, ... if `at` holds their names. A height of None is left blank.

    The bar whose index is `chosen` stands out. `figures` is the format of the number above each bar, or None
    for no numbers. `shift` moves the bars sideways, to group them with others.
    """

    at: ArrayLike | Sequence[Words]
    heights: ArrayLike | Sequence[float | None]
    _: KW_ONLY
    width: float = 0.7
    shift: float = 0
    error: ArrayLike | None = None
    chosen: int | None = None
    figures: str | None = ""

    def __post_init__(self) -> None:
        self.places: list[Any] = plain(self.at)
        self.values: list[float | None] = plain(self.heights)
        named = any(isinstance(place, Words) for place in self.places)
        self.names = dict(enumerate(self.places)) if named else {}
        self.xs = floats(range(len(self.places)) if named else self.places) + self.shift
        self.ys = floats(self.values)
        if self.xs.shape != self.ys.shape:
            raise ValueError(f"Bars has {self.xs.size} places but heights of shape {self.ys.shape}")

    def extent(self) -> tuple[list[Array], list[Array]]:
        tops = self.ys + floats(0 if self.error is None else self.error)
        return [self.xs - 0.7 * self.width, self.xs + 0.7 * self.width], [floats(0), tops * 1.08]

    def marks(self, x: Scale, y: Scale) -> Iterator[Mark]:
        tops = np.minimum(np.maximum(self.ys, y.low), y.high)
        base = min(max(0, y.low), y.high)
        left, right = self.xs - self.width / 2, self.xs + self.width / 2
        drawn = np.where(np.isnan(tops), base, tops)
        xs, ys = x.tame(pieces(left, left, right, right)), y.tame(pieces(base, drawn, drawn, base))
        yield self.mark("area", x=xs, y=ys, opacity=self.opacity * (0.85 if self.chosen is None else 0.4))
        if self.chosen is not None:
            corners = slice(5 * self.chosen, 5 * self.chosen + 4)
            yield self.mark("area", x=xs[corners], y=ys[corners])
        unseen = {"size": 0, "shape": "circle", "hollow": False}  # something for hovering to find
        yield self.mark("dots", x=x.tame(self.xs), y=y.tame(self.ys), name=phrase(self.label), **unseen)
        if self.error is not None:
            yield error_bars(self, x, y, self.xs, self.ys, floats(self.error)) | {"colour": "ink"}
            drawn = np.fmin(drawn + np.nan_to_num(floats(self.error)), y.high)
        if self.figures is not None and len(self.values) <= MOST_FIGURES:
            texts = ["" if value is None else self._figure(value) for value in self.values]
            yield self.text(self.xs, np.maximum(drawn, base), texts, "above", colour="ink", small=True)

    def _figure(self, value: float | None) -> str:
        return written(value, self.figures or "")

    def rows(self) -> Iterator[tuple[Any, ...]]:
        return zip(self.places, self.values, strict=True)

    def summary(self) -> Words:
        if len(self.values) > MOST_FIGURES:
            return self.label
        bars = [Say("{at}: {height}", at=at, height=self._figure(height)) for at, height in self.rows()]
        return Say("{name} ({bars})", name=self.label, bars=bars)

    def key(self) -> str:
        return "bar"


def histogram(values: ArrayLike, edges: ArrayLike, **look: Any) -> Bars:
    """Bars that count the `values` between evenly spaced `edges`."""
    counts, bounds = np.histogram(floats(values), floats(edges))
    centres = (bounds[:-1] + bounds[1:]) / 2
    look = {"width": 0.9 * (bounds[1] - bounds[0]), "figures": None} | look
    return Bars(centres, counts, **look)
