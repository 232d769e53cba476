"""Every control of every stock widget goes to each of its extremes. `-k NAME` picks one widget.

Training is slow, so one run moves all of a widget's controls at once, which also tries them in combination.
Runs go through the build's cache: a widget is driven again only when its code has changed.
"""

from functools import partial
from itertools import zip_longest

import numpy as np
import pytest

from livechalk.experiments.lab import Lab
from livechalk.experiments.texts import strings_within_reach, texts_of, written_in
from livechalk.experiments.widgets import call_text
from livechalk.experiments.words import Glossary
from livechalk.folders import HOME, WIDGETS
from livechalk.kit.words import translate
from livechalk.runtime import Python

LANGUAGE = "zh-TW"


def extreme_settings(widget):
    """The defaults, and then as few settings as take in every extreme."""
    moves = []
    for index, (name, control) in enumerate(widget.controls.items()):
        values = [widget.check(name, value) for value in control.extremes()]
        # Neighbours start from opposite ends, or one run would be the largest in every way.
        moves.append([(name, it) for it in values[:: -1 if index % 2 else 1] if it != widget.defaults[name]])
    return [{}, *(dict(filter(None, together)) for together in zip_longest(*moves))]


def shows_something(panel):
    if panel["kind"] != "plot":
        return bool(panel.get("rows") or panel.get("paragraphs"))
    return any(
        "x" not in mark or np.isfinite(mark["x"] + mark["y"]).any() for mark in panel["marks"].values()
    )


def test_shared_modules_have_shared_translations():
    shared = Glossary(HOME).table("no such widget", LANGUAGE)
    texts = [text for path in WIDGETS.glob("common/*.py") for text in written_in(path.read_bytes())]
    assert texts and [text for text in texts if text not in shared] == []


@pytest.mark.parametrize("name", sorted(path.stem for path in WIDGETS.glob("[!_]*.py")))
def test_widget_at_its_extremes(python, name):
    with Lab(python) as lab:
        lab.settle([partial(lab.widget, name)], name)
        widget = lab.widget(name)
        trials = extreme_settings(widget)
        lab.settle([partial(lab.outcome, widget, settings) for settings in trials], name)
        outcomes = [lab.outcome(widget, settings) for settings in trials]

    glossary = Glossary(HOME)
    strings = {*texts_of(widget, outcomes[:1], lab.sources), *strings_within_reach(name, lab.sources)}
    words_on_the_page = glossary.needed(name, LANGUAGE, strings)
    assert not glossary.problems
    assert [text for text in texts_of(widget, outcomes, lab.sources) if text not in words_on_the_page] == []
    for settings, outcome in zip(trials, outcomes, strict=True):
        panels = translate(outcome.description, words_on_the_page)["panels"]
        assert panels and all(map(shows_something, panels)), f"empty figure in {call_text(name, settings)}"


FIRST_FRAMES = """
import sys
from itertools import islice
from livechalk.kit.declaration import load

def first_to_fetch(trials):
    for name, settings in trials:
        for frame in islice(load(name).frames(settings), 2):
            frame.describe()
        if "numpy.ma" in sys.modules:
            return name
"""


def test_no_widget_waits_for_more_of_numpy_to_download(make_course):
    """`np.median` and some other everyday functions import `numpy.ma`."""
    trials = [(path.stem, {}) for path in sorted(WIDGETS.glob("[!_]*.py"))]
    trials.append(("protocol", {"checks": ["copies"], "run": ["run"]}))
    with Python(make_course({"widgets/probe.py": FIRST_FRAMES}), size=1) as python:
        assert python.call("widgets.probe:first_to_fetch", trials) is None
