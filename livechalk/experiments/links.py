"""Links that set an experiment's controls, and links that its frames hold."""

import json
import re
from collections.abc import Iterable
from urllib.parse import unquote

from lxml.html import HtmlElement
from lxml.html.builder import E

from livechalk.experiments.blocks import Experiment
from livechalk.experiments.mistakes import Reported, reporting
from livechalk.experiments.script import Script
from livechalk.experiments.widgets import Outcome, Settings, Widget
from livechalk.lecture import line_of
from livechalk.problems import Mistake, suggestion

SETTING_LINK = re.compile(r"#(?:experiment-)?([^?]+)\?(.*=.*)")


def link_settings(script: Script) -> None:
    for link in script.lecture.tree.iter("a"):
        if not (found := SETTING_LINK.fullmatch(link.get("href", ""))):
            continue
        name = unquote(found[1])
        link.set("href", "#")
        with reporting(script.lecture, link):
            if name in script.unreadable:
                raise Reported
            if name not in script.experiments:
                raise Mistake(
                    f"there is no experiment '{name}' on this page; {suggestion(name, script.experiments)}"
                )
            settings = read_settings(script.experiments[name].widget, map(unquote, found[2].split("&")))
            if hidden := sorted(settings.keys() - script.experiments[name].visible):
                raise Mistake(f"'{hidden[0]}' is hidden in '{name}'; add it to the block's 'controls:' line")
            link.attrib.update({"class": "setting", "href": f"#experiment-{name}", "data-experiment": name})
            link.set("data-settings", json.dumps(settings, ensure_ascii=False))


def read_settings(widget: Widget, pairs: Iterable[str]) -> Settings:
    """Each of `pairs` is `control=value`."""
    settings = {}
    for pair in filter(None, pairs):
        name, equals, value = pair.partition("=")
        if not equals:
            raise Mistake(f"'{pair}' is not a setting; write control=value")
        settings[name.strip()] = widget.read(name.strip(), value)
    return settings


def link_targets(outcomes: Iterable[Outcome]) -> list[str]:
    """What each `Link` in these frames leads to."""
    panels = [panel for outcome in outcomes for panel in outcome.description["panels"]]
    return sorted({it["to"] for panel in panels for it in panel.get("paragraphs", ()) if "to" in it})


def figure_link(experiment: Experiment, target: str) -> HtmlElement:
    """A `Link`, as a link that the lecture could have made at the experiment's line."""
    line = {"data-line": str(line_of(experiment.block))}
    return E.a(line, href=re.sub(r"#|$", r".md\g<0>", target, count=1))
