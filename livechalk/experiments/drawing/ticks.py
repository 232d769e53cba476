"""Ticks where d3 puts them, so that none moves when a preview goes live."""

import math
from typing import Any

from livechalk.kit.numbers import SUPERSCRIPT

type Tick = tuple[float, str]


def ticks_of(axis: dict[str, Any], count: float) -> list[Tick]:
    """About `count` of them, unless the axis has its own."""
    low, high = axis["low"], axis["high"]
    if axis["ticks"] is not None:
        return [(at, text) for at, text in axis["ticks"] if low <= at <= high]
    places = (_logarithmic if axis["log"] else _linear)(low, high, count)
    return [(at, f"{100 * at:g}%".replace("-", "−") if axis["percent"] else _short(at)) for at in places]


def _linear(low: float, high: float, count: float) -> list[float]:
    ideal = (high - low) / count
    if not 1e-300 < ideal < math.inf:
        return []
    power = 10.0 ** math.floor(math.log10(ideal))
    step = power * min((1, 2, 5, 10), key=lambda factor: abs(math.log(factor * power / ideal)))
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [index * step for index in range(first, last + 1)]


def _logarithmic(low: float, high: float, count: float) -> list[float]:
    places = _candidates(low, high, count)
    largest_digit = max(1, 10 * count / max(1, len(_candidates(low, high, 10))))
    digits = (at / 10.0 ** math.floor(math.log10(at) + 1e-9) for at in places)
    return [at for at, digit in zip(places, digits, strict=True) if digit <= largest_digit + 1e-9]


def _candidates(low: float, high: float, count: float) -> list[float]:
    if not 0 < low < high < math.inf:
        return []
    first, last = math.log10(low), math.log10(high)
    if last - first >= count:
        return [10.0**power for power in _linear(first, last, count)]
    powers = range(math.floor(first), math.ceil(last) + 1)
    every = (float(f"{digit}e{power}") for power in powers for digit in range(1, 10))
    places = [at for at in every if low <= at <= high]
    return places if 2 * len(places) >= count else _linear(low, high, count)


def _short(value: float) -> str:
    if value == 0 or 0.00099 < abs(value) < 1e5:
        return f"{value:,.6g}".replace("-", "−")
    mantissa, power = f"{value:.5e}".split("e")
    factor = f"{float(mantissa):g}×".replace("-", "−")
    return f"{'' if factor == '1×' else factor}10{str(int(power)).translate(SUPERSCRIPT)}"
