"""The parts of a translated frame that are text, as HTML. Previews and live results both come from here."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
SYMBOLS = {"circle": "●", "triangle": "▲", "square": "■", "diamond": "◆", "cross": "✚", "arrow": "→"}


def _tag(name: str, *inside: str, **attributes: str) -> str:
    """`inside` is markup; an underscore in an attribute's name is a hyphen, or nothing at its end."""
    pairs = "".join(f' {key.rstrip("_").replace("_", "-")}="{_text(it)}"' for key, it in attributes.items())
    return f"<{name}{pairs}>{''.join(inside)}</{name}>"


def _text(text: str) -> str:
    return text.translate(ESCAPES)


def heading(panel: dict[str, Any]) -> str:
    """A panel's title, and the key to those layers that are not labelled in place."""
    keys = [
        _tag(
            "span",
            _tag(
                "i",
                SYMBOLS.get(key["symbol"], "▮"),
                class_="hollow" if key["hollow"] else key["symbol"],
                aria_hidden="true",
            ),
            _text(key["label"]),
            class_="key",
            data_colour=key["colour"],
        )
        for key in panel.get("keys", [])
    ]
    return _tag("b", _text(panel["title"])) + "".join(keys)


def alternative(panel: dict[str, Any]) -> str:
    """What a screen reader says in place of a plot. Plain text."""
    return "; ".join(filter(None, [panel["title"], *panel["alt"]])) or "…"


def body(panel: dict[str, Any], words: Mapping[str, str] = {}) -> str:
    """A table or text panel."""
    if panel["kind"] == "text":
        return "".join(_tag("p", _paragraph(words, **paragraph)) for paragraph in panel["paragraphs"])
    kinds = ["words" if worded else "numbers" for worded in panel["worded"]]

    def row(cells: list[str], tags: list[str], chosen: bool = False) -> str:
        tagged = (_tag(tag, _text(it), class_=kind) for tag, it, kind in zip(tags, cells, kinds, strict=True))
        return _tag("tr", *tagged, class_="chosen" if chosen else "")

    header = row(panel["header"], ["th" if cell else "td" for cell in panel["header"]])
    tags = ["th"] + ["td"] * (len(kinds) - 1)
    rows = [row(cells, tags, index == panel["chosen"]) for index, cells in enumerate(panel["rows"])]
    return _tag("table", _tag("thead", header), _tag("tbody", *rows))


def _paragraph(words: Mapping[str, str], text: str, to: str = "") -> str:
    return _tag("a", _text(text), href=words.get(link_key(to), plain_address(to))) if to else _text(text)


def link_key(to: str) -> str:
    """Where a `Link` leads depends on the reader's language, so its address is among the page's words."""
    return f"link:{to}"


def plain_address(to: str) -> str:
    """A `Link` taken as written, for when the build has not seen it."""
    slug, _, anchor = to.partition("#")
    return f"../{quote(slug)}/#{quote(anchor)}"


def layout(frame: dict[str, Any]) -> str:
    """The inline style of the grid of panels."""
    return "".join(
        f"--{name}:{' '.join(f'minmax(0,{share:g}fr)' for share in shares)};"
        for name, shares in zip(("columns", "rows"), frame["layout"], strict=True)
        if shares
    )


def results(frame: dict[str, Any]) -> str:
    """The verdict, the read-outs and the download buttons."""
    readouts = [
        _tag("div", _tag("dt", _text(it["label"])), _tag("dd", _text(it["value"]), data_value=it["name"]))
        for it in frame["readouts"]
    ]
    files = [_tag("button", _text(it["label"]), type="button", data_file=it["name"]) for it in frame["files"]]
    verdict = _tag("p", _text(frame["verdict"]), class_="verdict")
    return (_tag("dl", *readouts) if readouts else "") + verdict + "".join(files)
