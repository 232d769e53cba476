"""Runs of text and elements, which are moved about whole so that later stages still find maths and values."""

import re
from collections.abc import Collection

from lxml.html import HtmlElement
from lxml.html.builder import E

from livechalk.lecture import HEADINGS

type Content = list[str | HtmlElement]

BLOCKS = {"p", "ul", "ol", "div", "pre", "table", "blockquote", "details", "figure", "aside", "hr", *HEADINGS}
BLOCKS |= {"x-code", "x-block", "x-container"}


def take(element: HtmlElement) -> Content:
    """Empty an element, and return what was in it."""
    content: Content = [element.text or ""]
    for child in list(element):
        content += [child, child.tail or ""]
        element.remove(child)
        child.tail = None
    element.text = None
    return [piece for piece in content if piece != ""]


def text_of(content: Content) -> str:
    return " ".join("".join(p if isinstance(p, str) else "".join(p.itertext()) for p in content).split())


def is_blank(content: Content) -> bool:
    return all(isinstance(piece, str) and not piece.strip() for piece in content)


def is_block(piece: str | HtmlElement) -> bool:
    return not isinstance(piece, str) and (piece.tag in BLOCKS or piece.get("display") == "block")


def paragraph(content: Content) -> Content:
    return [] if is_blank(content) else [E("p", *content)]


def first_line(item: HtmlElement) -> tuple[Content, Content]:
    """A list item's own words and the blocks below them, whether its list is tight or loose."""
    content = take(item)
    end = next((n for n, piece in enumerate(content) if is_block(piece)), len(content))
    words, below = content[:end], content[end:]
    if is_blank(words) and below and isinstance(below[0], HtmlElement) and below[0].tag in ("p", *HEADINGS):
        return take(below[0]), below[1:]
    return words, below


def without_bullets(content: Content) -> Content:
    """Bullets that only serve to nest text under an item, as paragraphs."""
    plain: Content = []
    for piece in content:
        if isinstance(piece, HtmlElement) and piece.tag == "ul":
            for item in piece.findall("li"):
                words, below = first_line(item)
                plain += paragraph(words) + below
        else:
            plain.append(piece)
    return plain


def labelled(content: Content, labels: Collection[str]) -> list[tuple[str, Content]]:
    """Cut at each line that starts with `Label:`. What comes before the first has the label ""."""
    names = "|".join(labels)
    # Within a paragraph only a capital marks a label: a wrapped line may well start with "answer:".
    label = re.compile(rf"(?:\A\s*(?=(?i:{names})[:：])|\n\s*(?=(?:{names})[:：]))(\w+)[:：]\s*")
    parts: list[tuple[str, Content]] = [("", [])]
    for block in content:
        if isinstance(block, str) or block.tag != "p":
            parts[-1][1].append(block)
            continue
        for bold in block.findall("strong"):
            if bold.text and label.match(bold.text + (bold.tail or "")):
                bold.text = f"\n{bold.text}"  # Chinese lines have been joined
                bold.drop_tag()
        line: Content = []
        for position, piece in enumerate(take(block)):
            if not isinstance(piece, str):
                line.append(piece)
                continue
            start = 0
            for found in label.finditer(piece):
                if position == 0 or "\n" in piece[found.start() : found.start(1)]:
                    parts[-1][1].extend(paragraph([*line, piece[start : found.start()]]))
                    parts.append((found[1].capitalize(), []))
                    line, start = [], found.end()
            line.append(piece[start:])
        parts[-1][1].extend(paragraph(line))
    return parts
