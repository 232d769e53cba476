"""Claim blocks, read as conditions and definitions."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from textwrap import dedent

from lxml.html import HtmlElement

from livechalk.experiments.blocks import blocks
from livechalk.experiments.expressions import Expression, parse
from livechalk.experiments.mistakes import reporting
from livechalk.lecture import Lecture, line_of
from livechalk.problems import Mistake

VARIES = re.compile(r"#\s*varies\b")


@dataclass(eq=False)
class Statement:
    """A definition of `name`, or else a condition."""

    name: str
    expression: Expression
    block: HtmlElement
    lines_below: int
    varies: bool

    @property
    def line(self) -> int:
        return line_of(self.block) + self.lines_below

    def __str__(self) -> str:
        return f"{self.name} = {self.expression.text}" if self.name else self.expression.text


def read_statements(lecture: Lecture, experiments: Collection[str]) -> list[Statement]:
    statements = []
    lines_defining: dict[str, int] = {}
    for block in blocks(lecture, "claim"):
        for node, varies in _nodes(lecture, block):
            with reporting(lecture, block, node.lineno):
                for name, text in _parts(node):
                    statement = Statement(name, parse(text), block, node.lineno, varies)
                    if name and name in experiments:
                        raise Mistake(f"'{name}' is an experiment on this page; choose another name")
                    if name in lines_defining:
                        raise Mistake(
                            f"'{name}' is defined on line {lines_defining[name]}; choose another name"
                        )
                    if name:
                        lines_defining[name] = statement.line
                    statements.append(statement)
    return statements


def _nodes(lecture: Lecture, block: HtmlElement) -> Iterator[tuple[ast.stmt, bool]]:
    """Each statement, and whether it is marked as one that varies."""
    text = dedent(block.text or "")
    if block.get("argument"):
        lecture.report(block, "write the claim on the lines below ```claim")
    try:
        nodes = _parsed(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "it is too deeply nested")
        lecture.report(block, f"this claim is not valid Python: {cause}", getattr(error, "lineno", 0) or 0)
        return
    lines = text.split("\n")
    for node in nodes:
        yield node, any(map(VARIES.search, lines[node.lineno - 1 : node.end_lineno]))


@lru_cache(maxsize=1024)  # translations, and each rebuild under `serve`, repeat them
def _parsed(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


@lru_cache(maxsize=4096)
def _parts(node: ast.stmt) -> list[tuple[str, str]]:
    match node:
        case ast.Expr(value):
            return [("", ast.unparse(value))]
        case ast.Assign([ast.Name(name)], value):
            return [(name, ast.unparse(value))]
        case ast.Assign([ast.Tuple(targets)], value) if all(isinstance(it, ast.Name) for it in targets):
            pattern, whole = ast.unparse(node.targets[0]), ast.unparse(value)
            names = [name for name in map(ast.unparse, targets) if name != "_"]
            return [(it, f"[{it} for {pattern} in [{whole}]][0]") for it in names]
    raise Mistake("each line of a claim is a condition, such as 'a < b', or a definition, such as 'a = 1'")
