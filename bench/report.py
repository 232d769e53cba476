"""The table that every benchmark prints."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """One measurement, in a unit where less is better.

    With a `baseline`, `target` is the least acceptable baseline / ours; without, the most `ours` may be.
    """

    what: str
    ours: float
    baseline: float | None = None
    unit: str = ""
    target: float | None = None

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.ours <= self.target if self.baseline is None else self.baseline >= self.target * self.ours

    def cells(self) -> list[str]:
        ours = quantity(self.ours, self.unit)
        verdict = "" if self.target is None else "met" if self.met else "MISSED"
        if self.baseline is None:
            target = "" if self.target is None else f"≤ {quantity(self.target, self.unit)}"
            return [self.what, ours, "", "", target, verdict]
        target = "" if self.target is None else f"≥ {self.target:g}×"
        ratio = f"{self.baseline / self.ours:.2f}×"
        return [self.what, ours, quantity(self.baseline, self.unit), ratio, target, verdict]


def quantity(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def print_table(rows: Iterable[Row]) -> None:
    """Print Markdown, ready to paste into the docs."""
    lines = [["What", "Ours", "Baseline", "Ratio", "Target", "Result"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("|", " | ".join(map(str.ljust, line, widths, strict=True)), "|")
