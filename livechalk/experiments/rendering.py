"""An experiment as the page first shows it."""

from functools import lru_cache
from importlib.util import decode_source
from typing import Any

from livechalk.experiments.blocks import Experiment
from livechalk.experiments.previews import preview
from livechalk.experiments.widgets import Outcome
from livechalk.kit import markup
from livechalk.kit.grid import grid
from livechalk.kit.words import translate
from livechalk.markup.highlighting import highlighted
from livechalk.runtime.sources import PythonFiles

type Frame = dict[str, Any]


@lru_cache(maxsize=256)  # `serve` asks again at each edit
def shown_in(words: frozenset[tuple[str, str]], name: str, outcome: Outcome) -> dict[str, Any]:
    return shown(name, translate(outcome.description, dict(words)))


def shown(name: str, frame: Frame) -> dict[str, Any]:
    """The panels, results and locks of a translated frame. `name` is unique on the page."""
    panels = []
    widths, heights = grid(frame)
    for index, panel in enumerate(frame["panels"]):
        if panel["kind"] == "plot":
            row, column = divmod(index, len(widths))
            drawing = preview(panel, (widths[column], heights[row]), f"preview-{name}-{index}")
            parts = {"body": drawing, "alt": markup.alternative(panel)}
        else:
            parts = {"body": markup.body(panel)}
        panels.append({"kind": panel["kind"], "heading": markup.heading(panel)} | parts)
    text = {"layout": markup.layout(frame), "results": markup.results(frame)}
    return {"panels": panels, "locked": frame["locked"]} | text


def context(experiment: Experiment, words: dict[str, str], sources: PythonFiles) -> dict[str, Any]:
    """What `templates/experiment.html` needs, without a preview."""
    widget = experiment.widget
    controls = [
        translate(widget.controls[name].describe(), words)
        | {"name": name, "value": experiment.defaults[name]}
        for name in experiment.visible
    ]
    return {
        "id": experiment.id,
        "widget": widget.name,
        "title": experiment.heading(words),
        "controls": controls,
        "panels": [],
        "layout": "",
        "results": "",
        "locked": [],
        "source": highlighted(decode_source(sources[f"widgets/{widget.name}.py"]), "python"),
        "spec": {
            "defaults": experiment.defaults,
            "controls": controls,
            "words": words,
            "quotes": experiment.quotes,
        },
    }
