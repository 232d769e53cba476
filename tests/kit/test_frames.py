"""The kit's Python side: declarations, numbers, layers and memory."""

import math
from typing import Annotated, Literal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from livechalk.kit import (
    Axis,
    Band,
    Bars,
    Dots,
    Frame,
    Line,
    Plot,
    Rule,
    Say,
    Slider,
    Table,
    remember,
    widget,
)
from livechalk.kit.numbers import written
from livechalk.kit.wire import Screen, pack, unpack
from livechalk.kit.words import texts_in


def drawn(*panels, words=None, **parts):
    return unpack(pack(Screen().update(Frame(*panels, **parts).describe(), words or {})))


def marks_of(plot, kind):
    return [mark for _, mark in drawn(plot)["panels"][0]["marks"] if mark["kind"] == kind]


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (0.5, "", "0.500"), (-0.05912, "", "−0.0591"), (99.99, "", "100"), (3000, "", "3,000"),
        (0.0, "", "0"), (4.2e-6, "", "4.2×10⁻⁶"), (6e16, ".2f", "6.0×10¹⁶"),
        (0.73561, ".2%", "73.56%"), (-0.001, ".1f", "0.0"),
        (math.nan, ".2f", "NaN"), (math.inf, "", "∞"), (None, "", "–"), ([1, 2], "", "1, 2"),
    ],
)  # fmt: skip
def test_how_numbers_are_written(value, spec, text):
    assert written(value, spec) == text


def test_a_default_out_of_range_or_a_missing_control_is_named():
    with pytest.raises(
        ValueError, match="the default of 'rate' is out of range: 5 is not a number from 0 to 1"
    ):

        @widget
        def too_high(rate: Annotated[float, Slider(0, 1)] = 5): ...

    with pytest.raises(TypeError, match="'rate' has no control"):

        @widget
        def bare(rate: float = 0.1): ...


def test_a_control_may_be_named_by_a_type_statement():
    type Count = int
    type Steps = Annotated[Count, Slider(1, 100)]
    type Shape = Literal["round", "flat"]

    @widget
    def named(steps: Steps = 5, shape: Shape = "flat"):
        return Frame(steps=steps)

    assert repr(next(named.frames({"steps": 7.0})).values()) == "{'steps': 7}"
    assert list(named.controls["shape"].options) == ["round", "flat"]


def test_settings_are_checked_before_the_widget_runs():
    @widget
    def counted(steps: Annotated[int, Slider(1, 100)] = 5):
        return Frame(steps=steps)

    assert repr(next(counted.frames({"steps": 7.0})).values()) == "{'steps': 7}"
    for bad in 1e9, 2.5, math.nan, "7", True:
        with pytest.raises(ValueError, match="is not a"):
            next(counted.frames({"steps": bad}))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.floats(), max_size=8), st.booleans())
def test_any_floats_give_finite_limits_and_drawable_marks(values, log):
    x = np.arange(len(values))
    layers = Line(x, values, label="a"), Dots(x, values), Bars(x, values), Band(x, values, values)
    panel = drawn(Plot(*layers, y=Axis(log=log)))["panels"][0]
    for axis in panel["axes"]["x"], panel["axes"]["y"]:
        assert -math.inf < axis["low"] < axis["high"] < math.inf
    assert not any(np.isinf(mark["y"]).any() for _, mark in panel["marks"])
    assert not log or panel["axes"]["y"]["low"] > 0


@pytest.mark.parametrize("end", [1e200, math.inf, math.nan])
def test_a_diverged_curve_is_marked_where_it_leaves_and_does_not_flatten_the_rest(end):
    plot = Plot(Line([0, 1, 2], [1, 2, end]))
    assert drawn(plot)["panels"][0]["axes"]["y"]["high"] < 3
    assert [(mark["texts"], mark["x"][0]) for mark in marks_of(plot, "text")] == [(["▲"], 2)]


def test_labels_of_coinciding_curves_go_to_different_places():
    labels = marks_of(Plot(*(Rule(y=1, label=f"rule {n}") for n in range(4)), y=Axis("", 0, 2)), "text")
    assert len({(float(label["x"][0]), label["side"]) for label in labels}) == 4


def test_words_are_translated_with_their_gaps_and_escaped():
    words = {"{who} at {loss:.1f}": "{loss:.2f} 是{who}", "Adam": "<亞當>"}
    frame = drawn(
        Table(["Adam"], [[0.5]]), verdict=Say("{who} at {loss:.1f}", who="Adam", loss=0.5), words=words
    )
    assert "0.50 是&lt;亞當&gt;" in frame["results"]
    assert ">&lt;亞當&gt;</th>" in frame["panels"][0]["body"]


def test_an_unchanged_mark_is_not_sent_again():
    screen, axes = Screen(), {"x": Axis("", 0, 1), "y": Axis("", 0, 9)}
    for height in 1, 2:
        sent = screen.update(Frame(Plot(Line([0, 1], [0, 1]), Dots(0, height), **axes)).describe(), {})
    assert [mark and mark["kind"] for _, mark in sent["panels"][0]["marks"]] == [None, "dots"]


def test_a_remembered_generator_resumes_and_always_gives_its_last_result():
    work = []

    @remember
    def counting(limit):
        for step in range(limit):
            work.append(step)
            yield step

    early = counting(3)
    assert next(early) == 0
    assert list(counting(3)) == [0, 1, 2]
    assert list(counting(3)) == list(early) == [2]
    assert work == [0, 1, 2]


def test_a_remembered_generator_that_raised_does_not_pass_for_finished():
    @remember
    def failing():
        yield 1
        raise ZeroDivisionError

    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            list(failing())


@pytest.mark.parametrize("gap", ["floats", "at", "say"])
def test_a_gap_may_have_any_name(gap):
    description = unpack(pack(Frame(verdict=Say(f"{{{gap}}} stored", **{gap: 3})).describe()))
    assert list(texts_in(description)) == [f"{{{gap}}} stored"]
    assert "3 stored" in Screen().update(description, {})["results"]
