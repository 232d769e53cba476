"""Chinese and Japanese have no spaces between words, so a wrapped source line must not add one."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from livechalk.lecture import INLINE

PUNCTUATION = "\u3000-\u303f\uff00-\uffef"
HAN = f"\u2e80-\u2fdf\u3040-\u312f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff{PUNCTUATION}"
WIDE = f"[{HAN}…—“”‘’]"
# A question's `Hint:` must still start a line.
NEWLINE = r"\n(?![A-Z][a-z]+[:：])"
BREAK = re.compile(
    rf"(?<=[{PUNCTUATION}]) ?{NEWLINE}| ?\n(?=[{PUNCTUATION}])"
    rf"|(?<=[{HAN}]) ?\n(?={WIDE})|(?<={WIDE}) ?\n(?=[{HAN}])"
)
VERBATIM = {"code", "pre", "script", "style", "textarea", "x-block", "x-code", "x-math", "x-value"}
# What stands for a formula or a computed value, and for anything else that is not text.
INSERT, OTHER = "\ufffc", "x"
SPACED = re.compile(f"[{HAN}] {INSERT}|{INSERT} [{HAN}]")
TIGHT = re.compile(f"(?![{PUNCTUATION}])[{HAN}]{INSERT}|{INSERT}(?![{PUNCTUATION}])[{HAN}]")
BESIDE_INSERT = re.compile(f"(?<=[{HAN}])\n(?={INSERT})|(?<={INSERT})\n(?=[{HAN}])")

type Slot = tuple[HtmlElement, str]


def slots(element: HtmlElement) -> Iterator[Slot | str]:
    """Each place that holds text, in reading order, and a character for whatever comes between."""
    if element.tag in VERBATIM:
        yield INSERT if element.tag in ("x-math", "x-value") else OTHER
        return
    if element.tag not in INLINE:
        yield OTHER
    if element.text:
        yield element, "text"
    for child in element:
        yield from slots(child)
        if child.tail:
            yield child, "tail"
    if element.tag not in INLINE:
        yield OTHER


def join_lines(tree: HtmlElement) -> None:
    """Beside a formula or a value, a break is a space only if the author mostly types one there."""
    places = list(slots(tree))
    texts = [place if isinstance(place, str) else getattr(*place) for place in places]
    whole = "".join(texts)
    if len(SPACED.findall(whole)) <= len(TIGHT.findall(whole)):
        whole = BESIDE_INSERT.sub(blank_out, whole)
    whole = BREAK.sub(blank_out, whole)
    start = 0
    for place, text in zip(places, texts, strict=True):
        if not isinstance(place, str) and (joined := whole[start : start + len(text)]) != text:
            setattr(*place, joined.replace("\0", ""))
        start += len(text)


def blank_out(found: re.Match[str]) -> str:
    """Of the same length, so that each piece of text can still be found by its position."""
    return "\0" * len(found[0])
