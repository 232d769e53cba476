"""One lecture in one language: a tree of HTML that each stage of the build refines."""

import re
from dataclasses import dataclass, field
from typing import Any

from lxml import html
from lxml.html import HtmlElement

from livechalk.problems import Problem

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# A word can run on through these.
INLINE = {
    "a", "abbr", "b", "code", "del", "em", "font", "i", "ins", "kbd",
    "mark", "s", "small", "span", "strong", "sub", "sup", "u",
}  # fmt: skip
VERBATIM = re.compile(r'<x-verbatim n="(\d+)"></x-verbatim>')


@dataclass
class Lecture:
    file: str  # relative to the course, as messages name it
    slug: str
    language: str
    title: str
    heading: HtmlElement  # the title with its maths; not in the tree, as the page sets it apart
    front_matter: dict[str, Any]
    tree: HtmlElement
    front_matter_lines: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # An address in a figure's markup, and a link that is resolved like those in the tree to take its place.
    figure_links: list[tuple[str, HtmlElement]] = field(default_factory=list)
    _verbatim: list[str] = field(default_factory=list)

    def report(self, element: HtmlElement, message: str, lines_below: int = 0) -> None:
        """Record a mistake at the source line of `element`, or of the nearest ancestor that has one."""
        self.problems.append(Problem(self.file, line_of(element) + lines_below, message))

    def verbatim(self, markup: str) -> HtmlElement:
        """A stand-in for finished markup (maths, figures), which is too big to be worth parsing."""
        self._verbatim.append(markup)
        return html.Element("x-verbatim", n=str(len(self._verbatim) - 1))

    def markup(self, element: HtmlElement) -> str:
        """What is inside `element`, as HTML."""
        whole = html.tostring(element, encoding="unicode", with_tail=False)
        inside = whole[whole.index(">") + 1 : whole.rindex("<")]
        return VERBATIM.sub(lambda found: self._verbatim[int(found[1])], inside)


def line_of(element: HtmlElement) -> int:
    lines = (node.get("data-line") for node in (element, *element.iterancestors()))
    return int(next(filter(None, lines), 1))


def replace(old: HtmlElement, new: HtmlElement) -> None:
    """Swap one element for another, keeping the text that follows it."""
    new.tail = old.tail
    parent = old.getparent()
    assert parent is not None
    parent.replace(old, new)
