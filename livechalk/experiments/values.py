"""Computed values in the prose: pinned to stated settings, or following the reader's controls."""

import math
import re
from functools import partial
from typing import Any

from lxml.html import HtmlElement

from livechalk.experiments.evaluation import Evaluation, Result
from livechalk.experiments.expressions import Expression, parse
from livechalk.experiments.lab import Task
from livechalk.experiments.mistakes import reporting
from livechalk.experiments.script import Script
from livechalk.experiments.words import Glossary
from livechalk.kit.expressions import BUILTINS
from livechalk.kit.words import quoted
from livechalk.problems import Mistake

FORMAT = re.compile(r"""(.*):([^:()\[\]{}'"]*)""")
BLANK = "…"
ANSWER = "computed-answer"  # the class of a value that a numeric question is marked against


def value_tasks(script: Script, glossary: Glossary) -> list[Task]:
    """Make each value a blank span. The tasks fill them in."""
    for span in script.lecture.heading.iter("x-value"):
        script.lecture.report(span, "a title cannot hold a computed value; move it into the text")
    tasks: list[Task] = []
    for span in list(script.lecture.tree.iter("x-value")):
        written = span.text or ""
        text, spec = found.groups() if (found := FORMAT.fullmatch(written)) else (written, "")
        span.tag, span.text = "span", BLANK
        span.set("data-value", text.strip())
        with reporting(script.lecture, span):
            expression, spec = parse(text), spec.strip()
            followed = _follow(script, span, expression, spec)
            tasks.append(partial(_fill, script, glossary, span, expression, spec, followed))
    return tasks


def _follow(script: Script, span: HtmlElement, expression: Expression, spec: str) -> str:
    """The id of the experiment that the value follows, if any, which is told of it."""
    name = next((name for name in script.experiments if name in expression.uncalled), "")
    if not name:
        return ""
    others = [other for other in expression.names if other != name and other not in BUILTINS]
    if others or name in expression.called:
        raise Mistake(
            f"a value that follows the controls of '{name}' can use no other result; "
            f"pin it by writing {name}() throughout"
        )
    quotes = script.experiments[name].quotes
    span.attrib.update({"data-experiment": name, "data-quote": str(len(quotes))})
    quotes.append({"name": name, "expression": expression.text, "format": spec})
    return name


def _fill(
    script: Script, glossary: Glossary, span: HtmlElement, expression: Expression, spec: str, followed: str
) -> None:
    with reporting(script.lecture, span):
        evaluation = Evaluation(script, followed=followed)
        value = evaluation.value(expression)
        if isinstance(value, Result):
            raise Mistake(f"say which value of {value} to show, as in {expression.text}.NAME")
        words: dict[str, str] = {}
        for widget in dict.fromkeys(evaluation.widgets):
            words |= glossary.table(widget, script.lecture.language)
        span.text = _written(value, spec, words)
        is_number = type(value) in (int, float) and abs(value) < math.inf
        if span.get("class") == ANSWER and not is_number:
            raise Mistake(f"the answer is '{span.text}', which is not a number, so it could not be marked")


def _written(value: Any, spec: str, words: dict[str, str]) -> str:
    try:
        return quoted(value, spec, words)
    except ValueError, OverflowError:
        raise Mistake(f"'{spec}' is not a format for this value; use one such as .2f, .0% or ,.0f") from None
    except TypeError, KeyError:
        raise Mistake(f"a {type(value).__name__} cannot be shown; give a number, words or a list") from None
