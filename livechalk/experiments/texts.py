"""Finds the texts that a widget can show."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from livechalk.experiments.widgets import Outcome, Widget
from livechalk.kit.words import texts_in
from livechalk.runtime.sources import PythonFiles, needed_by, nodes_of

WORDED_ARGUMENTS = {"label", "title", "verdict"}
# Of other widgets and of widgets/common/, a widget uses only a little.
PART_OF_A_WIDGET = re.compile(r"widgets/(?!common/)[^/]+/")
GAP = re.compile(r"\{[^{}]*\}")


def texts_of(widget: Widget, outcomes: Iterable[Outcome], sources: PythonFiles) -> list[str]:
    """Those that need translating: in its declaration, in these frames, and plain to see in its files."""
    controls = [control.describe() for control in widget.controls.values()]
    computed = (text for outcome in outcomes for text in outcome.texts)
    texts = filter(_has_a_word, dict.fromkeys([widget.title, *texts_in(controls), *computed]))
    imported = needed_by([f"widgets.{widget.name}"], sources)
    files = [f"widgets/{widget.name}.py", *filter(PART_OF_A_WIDGET.match, imported)]
    return list(dict.fromkeys([*texts, *(text for file in files for text in written_in(sources[file]))]))


@lru_cache(maxsize=1024)
def written_in(source: bytes) -> list[str]:
    """The texts that are plain to see in a file."""
    return list(filter(_has_a_word, _written(nodes_of(source))))


def _has_a_word(text: str) -> bool:
    return any(one.isalpha() and other.isalpha() for one, other in pairwise(GAP.sub(" ", text)))


def strings_within_reach(name: str, sources: PythonFiles) -> set[str]:
    """Every string in the widget and in what it imports: at some setting it might show any of them."""
    return set().union(*map(_strings, needed_by([f"widgets.{name}"], sources).values()))


@lru_cache(maxsize=1024)
def _strings(source: bytes) -> set[str]:
    constants = (node.value for node in nodes_of(source) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def _written(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Call(ast.Name("Say"), [text, *_]):
                yield from _literals(text)
            case ast.keyword(name, text) if name in WORDED_ARGUMENTS:
                yield from _literals(text)


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []
