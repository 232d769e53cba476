"""A whole frame as a file for slides: its title, panels, keys, tables and read-outs, on white."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import Any

from livechalk.experiments.drawing.canvas import EM, Box, Canvas, canvas_of
from livechalk.experiments.drawing.fonts import ems, families_for
from livechalk.experiments.drawing.marks import HALOED, SHAPES, draw_plot
from livechalk.experiments.drawing.palette import light_palette
from livechalk.kit.grid import COLUMN_GAP, LONE_WIDTH, grid

MARGIN, LINE, ROW = 1.2 * EM, 1.5 * EM, 2 * EM
TOP = MARGIN + 2 * LINE
WIDE_SYMBOLS = {"arrow": (">", 2)}
# A word, or one character of a script that has no spaces, with the punctuation and space after it.
UNBREAKABLE = re.compile(r"[\u2e80-\U0010ffff][，。、：；？！）」]*\s*|[^\s\u2e80-\U0010ffff]+\s*")
PICTURE_DPI = 216

type Panel = dict[str, Any]


def slide(title: str, frame: dict[str, Any], kind: str) -> bytes:
    """A translated frame as "svg", "pdf" or "png"."""
    panels = frame["panels"]
    boxes, heading = _arranged(frame)
    inner = max((box.right for box in boxes), default=LONE_WIDTH) - MARGIN
    bottom = max((box.bottom for box in boxes), default=TOP) + EM
    readouts = "    ".join(f"{it['label']}: {it['value']}" for it in frame["readouts"])
    footer = [line for words in (readouts, frame["verdict"]) for line in _wrapped(words, inner)]

    fonts = {
        "font.family": families_for(f"{title}{frame}", kind),
        "image.interpolation": "bilinear",
    }
    palette = light_palette() | {"paper": "#ffffff"}
    with canvas_of(inner + 2 * MARGIN, bottom + LINE * len(footer) + MARGIN, palette, fonts) as canvas:
        canvas.text(MARGIN, MARGIN + LINE * 0.8, title, "ink", 1.3 * EM, ha="left", weight="bold")
        for panel, box in zip(panels, boxes, strict=True):
            _draw_heading(canvas, panel, box._replace(top=box.top - heading, bottom=box.top))
            DRAW[panel["kind"]](canvas, panel, box)
        for index, line in enumerate(footer):
            canvas.text(MARGIN, bottom + EM + index * LINE, line, "ink", ha="left")
        for label in canvas.axes.findobj(lambda artist: artist.get_gid() == HALOED):
            label.set(gid=None, bbox={"fc": "white", "ec": "none", "alpha": 0.6, "pad": 0.5})
        return canvas.saved(kind, dpi=PICTURE_DPI)


def _arranged(frame: dict[str, Any]) -> tuple[list[Box], float]:
    """Each panel's box, and the height of the heading above it. Rows grow, as a slide cannot scroll."""
    widths, heights = grid(frame)
    sized = list(zip(frame["panels"], cycle(widths)))
    heading = LINE * (1.3 if all(_heading_width(panel) < width for panel, width in sized) else 2.3)
    boxes, top = [], TOP + heading
    for start, least in zip(range(0, len(sized), len(widths)), heights, strict=False):
        row = sized[start : start + len(widths)]
        left, height = MARGIN, max(least, *(_height(panel, width) for panel, width in row))
        for _, width in row:
            boxes.append(Box(left, top, left + width, top + height))
            left += width + COLUMN_GAP
        top += height + EM + heading
    return boxes, heading


def _key_width(key: dict[str, str]) -> float:
    return EM * (2 + 0.92 * ems(key["label"]))


def _heading_width(panel: Panel) -> float:
    return 1.15 * EM * ems(panel["title"]) + sum(map(_key_width, panel.get("keys", [])))


def _draw_heading(canvas: Canvas, panel: Panel, box: Box) -> None:
    canvas.text(box.left, box.top + EM, panel["title"], "ink", ha="left", weight="bold")
    keys = panel.get("keys", [])
    needed = sum(map(_key_width, keys))
    scale = min(1, (box.right - box.left) / max(1, needed))
    x, y, em = box.right - scale * needed, box.bottom - 0.95 * EM, scale * EM
    for key in keys:
        colour = f"data-{key['colour']}"
        marker, size = (SHAPES | WIDE_SYMBOLS).get(key["symbol"], ("s", 2.4))
        canvas.line(
            [x + 1.1 * em], [y - 0.33 * em], colour, marker=marker, ms=0.28 * em * size, mew=0
        ).set_alpha(0.35 if key["symbol"] == "band" else 1)
        canvas.text(x + 1.8 * em, y, key["label"], colour, 0.92 * em, ha="left")
        x += scale * _key_width(key)


def _height(panel: Panel, width: float) -> float:
    if panel["kind"] == "table":
        return ROW * (1 + len(panel["rows"]))
    return LINE * len(_prose(panel, width)) if panel["kind"] == "text" else 0


def _draw_table(canvas: Canvas, panel: Panel, box: Box) -> None:
    rows = [panel["header"], *panel["rows"]]
    widths = [1 + max(map(ems, column)) for column in zip(*rows, strict=True)]
    unit = (box.right - box.left) / max(1, sum(widths))
    for index, row in enumerate(rows):
        bottom = box.top + (index + 1) * ROW
        canvas.line([box.left, box.right], [bottom, bottom], "rule")
        weight = "bold" if index - 1 == panel["chosen"] else "normal"
        for column, cell in enumerate(row):
            x, side = (box.left + unit * sum(widths[: column + 1]), "right") if column else (box.left, "left")
            canvas.text(
                x, bottom - 0.6 * EM, cell, "ink" if index else "muted", min(EM, unit), ha=side, weight=weight
            )


def _draw_prose(canvas: Canvas, panel: Panel, box: Box) -> None:
    for index, line in enumerate(_prose(panel, box.right - box.left)):
        canvas.text(box.left, box.top + EM + index * LINE, line, "ink", ha="left")


def _prose(panel: Panel, width: float) -> list[str]:
    return [line for paragraph in panel["paragraphs"] for line in [*_wrapped(paragraph["text"], width), ""]]


def _wrapped(text: str, width: float) -> Iterator[str]:
    line = ""
    for word in UNBREAKABLE.findall(text):
        if line and EM * ems(line + word) > width:
            yield line
            line = ""
        line += word
    if line:
        yield line


DRAW = {"plot": draw_plot, "table": _draw_table, "text": _draw_prose}
