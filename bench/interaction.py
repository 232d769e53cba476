"""Every control of every widget: how soon it answers, beside one native Matplotlib redraw of two panels.

uv run python -m bench.interaction [--slowed] [--quick] [WIDGET ...]
"""

import argparse
import time
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from playwright.sync_api import Locator, sync_playwright

from bench.browser import built_site, chromium
from bench.report import Row, print_table
from livechalk.folders import HOME
from livechalk.runtime.sources import needed_by, read_sources
from tests.static_host import StaticHost

HAND = Path(__file__).with_name("hand.js")
# Settings that the sandbox does not open with, and the controls to time at them.
SANDBOXES = {
    "largest sandbox": (
        "sandbox.layers=6&sandbox.share=90&sandbox.batch_size=500"
        "&sandbox.features=x1*x2*x1_squared*x2_squared*x1_x2*sin_x1*sin_x2",
        ["step", "rate", "seed"],
    ),
    "drawn sandbox": (
        "sandbox.dataset=drawn&sandbox.orange=1_1_2_1_1_2&sandbox.blue=-1_-1_-2_0_0_-2",
        ["pen"],
    ),
}


def matplotlib_redraw() -> float:
    """Milliseconds to clear and redraw a loss curve and a fit, as a notebook's slider does."""
    figure = Figure(figsize=(10, 3.2))
    canvas, (left, right) = FigureCanvasAgg(figure), figure.subplots(1, 2)
    random, times = np.random.default_rng(), []
    for _ in range(15):
        start = time.perf_counter()
        left.clear()
        right.clear()
        left.semilogy(0.6 * 0.99 ** np.arange(500), label="training loss")
        left.set(xlabel="step", ylabel="loss", title="Loss during training")
        left.legend()
        right.scatter(*random.normal(size=(2, 120)))
        right.plot(np.linspace(-2, 2, 161), random.normal(size=161))
        right.set(xlabel="input x", ylabel="output y", title="What the model has learnt")
        canvas.draw()
        times.append(1000 * (time.perf_counter() - start))
    return float(np.median(times))


def trains_a_network(widget: str) -> bool:
    files = needed_by([f"widgets.{widget}"], read_sources(HOME))
    own = b"".join(code for name, code in files.items() if name.startswith("widgets/"))
    return b"from engine.training" in own or b"from engine.dealing" in own


@dataclass
class Timings:
    """One widget's figures, each by control."""

    trains: bool
    first: dict[str, float] = field(default_factory=dict)  # milliseconds, 95th percentile
    whole: dict[str, float] = field(default_factory=dict)  # seconds
    stale: dict[str, float] = field(default_factory=dict)  # per cent of frames
    dropped: dict[str, float] = field(default_factory=dict)

    def take(self, figure: Locator, **plan: Any) -> None:
        """Time the controls that this figure shows and no earlier one did."""
        plan["done"] = list(self.first)
        for control in figure.evaluate("(figure, plan) => hand.time(figure, plan)", plan):
            name, times = control["name"], control["times"]
            if times:
                self.first[name] = float(np.percentile([one["first"] for one in times], 95))
                self.whole[name] = max(one["whole"] for one in times) / 1000
            if control["fresh"] is not None:
                self.stale[name] = 100 - 100 * control["fresh"]
        if not self.dropped:
            self.dropped["scrolling"] = 100 - 100 * figure.evaluate("figure => hand.scroll(figure)")


def summary(what: str, widgets: dict[str, dict[str, float]], target: float, **rest: Any) -> list[Row]:
    """The median control, then the worst control of each widget that misses, or else the worst of all."""
    rows = [
        [Row(f"{what}: {widget}, {name}", figure, target=target, **rest) for name, figure in figures.items()]
        for widget, figures in widgets.items()
    ]
    every = sorted((row for own in rows for row in own), key=attrgetter("ours"))
    if not every:
        return []
    worst = sorted((max(own, key=attrgetter("ours")) for own in rows if own), key=lambda row: -row.ours)
    tally = f"median of {len(every)}, of which {sum(row.met for row in every)} meet the target"
    middle = replace(every[len(every) // 2], what=f"{what}: {tally}")
    return [middle, *([row for row in worst if not row.met] or worst[:1])]


def report(widgets: dict[str, Timings], redraw: float) -> list[Row]:
    rows = []
    for trains, kind in (False, "no training"), (True, "training"):
        these = {name: it for name, it in widgets.items() if it.trains == trains}
        firsts = {name: it.first for name, it in these.items()}
        rows += summary(f"First frame, {kind}", firsts, 2 if trains else 4, baseline=redraw, unit="ms")
        stale = {name: it.stale for name, it in these.items()}
        rows += summary(f"Stale frames in a sweep, {kind}", stale, 65 if trains else 30, unit="%")
    rows += summary("Dropped frames", {name: it.dropped for name, it in widgets.items()}, 10, unit="%")
    return rows + summary("Finished", {name: it.whole for name, it in widgets.items()}, 1, unit="s")


def measure(slowed: bool = False, quick: bool = False, only: Collection[str] = ()) -> list[Row]:
    site, redraw = built_site(), matplotlib_redraw()
    plan = {"inputs": 6, "sweepFor": 700} if quick else {"inputs": 20, "sweepFor": 2000}
    widgets: dict[str, Timings] = {}
    with (
        closing(StaticHost(site)) as host,
        sync_playwright() as playwright,
        chromium(playwright, slowed) as browser,
    ):

        def figures(path: str) -> Iterator[tuple[str, Locator]]:
            with browser.new_page(viewport={"width": 1280, "height": 900}) as page:
                page.goto(host.url + path)
                page.add_script_tag(path=HAND)
                for figure in page.locator("[data-widget]").all():
                    if (name := figure.get_attribute("data-widget") or "") in (only or [name]):
                        yield name, figure

        for lecture in sorted(site.glob("en/*/index.html")):
            for name, figure in figures(lecture.relative_to(site).as_posix()):
                widgets.setdefault(name, Timings(trains_a_network(name))).take(figure, **plan)
        for title, (settings, controls) in SANDBOXES.items():
            for name, figure in figures(f"en/clinic/?v=1&{settings}"):
                if name == "sandbox":
                    widgets.setdefault(title, Timings(trains=True)).take(figure, only=controls, **plan)
    return report(widgets, redraw)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="WIDGET")
    parser.add_argument("--slowed", action="store_true", help="as on a cheap phone")
    parser.add_argument("--quick", action="store_true", help="6 inputs and a 0.7 s sweep, not 20 and 2 s")
    print_table(measure(**vars(parser.parse_args())))
