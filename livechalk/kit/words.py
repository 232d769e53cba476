"""Text in frames stays in the widget's own language until it is drawn, so all languages share one result."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from livechalk.kit.numbers import plain, written

Phrase = dict[str, Any]
NESTED = (dict, list)


class Say:
    """A sentence with gaps: `Say("stuck at {loss:.2f}", loss=0.594)`. Text in a gap is translated too."""

    def __init__(self, text: str, /, **gaps: Any) -> None:
        self.text = text
        self.gaps = gaps


Words = str | Say


def phrase(content: Any, spec: str = "") -> Phrase:
    """Words or a number as plain data, in a form that `translate` recognises."""
    if isinstance(content, Say):
        gaps = {name: _gap(value) for name, value in content.gaps.items()}
        return {"say": content.text, "gaps": gaps}
    if isinstance(content, str):
        return {"say": str(content)}
    return {"say": "{0}", "gaps": {"0": written(plain(content), spec)}}


def _gap(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_gap(item) for item in value]
    return phrase(value) if isinstance(value, Words) else plain(value)


def translate(node: Any, words: Mapping[str, str]) -> Any:
    """A copy of `node` in which every phrase has become a string."""
    if isinstance(node, list):
        return [translate(item, words) for item in node]
    if not isinstance(node, dict):
        return node
    if "say" not in node:
        return {key: translate(it, words) if isinstance(it, NESTED) else it for key, it in node.items()}
    text = words.get(node["say"], node["say"])
    if "gaps" not in node:
        return text
    return "".join(
        before + ("" if gap is None else quoted(node["gaps"][gap], spec or "", words))
        for before, gap, spec, _ in Formatter().parse(text)
    )


def quoted(value: Any, spec: str, words: Mapping[str, str]) -> str:
    """A value as it stands in a sentence. A language can say how it parts a list, by translating ", "."""
    if isinstance(value, list | tuple):
        return words.get(", ", ", ").join(quoted(item, spec, words) for item in value)
    return written(translate(value, words), spec)


def texts_in(node: Any) -> Iterator[str]:
    """Every text that `translate` would look up."""
    if isinstance(node, dict):
        if "say" in node:
            yield node["say"]
            node = node.get("gaps", {})  # not itself a phrase, even if a gap is called `say`
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from texts_in(item)
