"""One function for each kind of mark. The twin of static/figure/marks.js and fields.js."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.artist import Artist
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Bbox, TransformedBbox

from livechalk.experiments.drawing.axes import View, draw_axes
from livechalk.experiments.drawing.canvas import EM, Box, Canvas
from livechalk.experiments.drawing.fonts import ems
from livechalk.kit.marks import Mark, pieces
from livechalk.kit.scales import Array

# Matplotlib's marker, and the size at which it has the area of a circle of radius 1.
SHAPES = {
    "circle": ("o", 2),
    "triangle": ("^", 2.5),
    "square": ("s", 1.77),
    "diamond": ("d", 2.29),
    "cross": ("P", 2.38),
}
HALOED = "haloed"  # the id that marks a label, which must stay legible over curves


def draw_plot(canvas: Canvas, panel: dict[str, Any], box: Box) -> None:
    """A translated plot panel."""
    with np.errstate(all="ignore"):
        view = draw_axes(canvas, panel["axes"], box)
        left, top, right, bottom = view.area
        inside = TransformedBbox(Bbox.from_extents(left, top - 1, right, bottom + 1), canvas.axes.transData)
        for mark in panel["marks"].values():
            if mark["kind"] in CLIPPED:
                for artist in CLIPPED[mark["kind"]](canvas, mark, view):
                    artist.set(clip_box=inside, clip_on=True)
            elif mark["kind"] in UNCLIPPED:
                UNCLIPPED[mark["kind"]](canvas, mark, view)


def _colour(mark: Mark) -> str:
    return f"data-{mark['colour']}"


def _stroke(canvas: Canvas, mark: Mark, xs: Array, ys: Array, **look: Any) -> list[Artist]:
    return [
        canvas.line(xs, ys, _colour(mark), mark.get("width", 0), alpha=np.clip(mark["opacity"], 0, 1), **look)
    ]


def _line(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    width = mark["width"]
    stretch = max(0, 4 - 2.2 * width)
    dashes = {"dashed": (0, (5, 3 + width)), "dotted": (0, (0.1 + stretch / 2, 2.2 * width + stretch / 2))}
    return _stroke(
        canvas, mark, view.x(mark["x"]), view.y(mark["y"]), linestyle=dashes.get(mark["dash"], "-")
    )


def _dots(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    if not mark["size"]:
        return []
    marker, size = SHAPES[mark["shape"]]
    hollow = {"mfc": "none", "mew": 1.5}
    solid = {"mec": canvas.palette["paper"], "mew": min(0.3, mark["size"] / 12)}
    look = {"linestyle": "", "marker": marker, "ms": size * mark["size"]} | (
        hollow if mark["hollow"] else solid
    )
    return _stroke(canvas, mark, view.x(mark["x"]), view.y(mark["y"]), **look)


def _arrows(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    tails, tips = (view.x(mark[f"{end}x"]) + 1j * view.y(mark[f"{end}y"]) for end in ("", "to_"))
    visible = np.abs(tips - tails) > 0.5
    tips, back = tips[visible], (tails - tips)[visible]
    head = back * np.minimum(0.5, (2 * mark["width"] + 0.3 * EM) / np.abs(back))
    points = np.r_[
        pieces(tips + back, tips), pieces(tips + head * np.exp(0.5j), tips, tips + head * np.exp(-0.5j))
    ]
    return _stroke(canvas, mark, points.real, points.imag)


def _area(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    points = np.column_stack([view.x(mark["x"]), view.y(mark["y"])])
    known = np.isfinite(points).all(axis=1)
    codes = np.where(np.r_[False, known][:-1], Path.LINETO, Path.MOVETO)
    fill = to_rgba(canvas.palette[_colour(mark)], np.clip(mark["opacity"], 0, 1))
    return [canvas.axes.add_artist(PathPatch(Path(points[known], codes[known]), fc=fill, ec="none"))]


def _grid(mark: Mark, view: View) -> tuple[Array, Array, Array]:
    z = mark["z"].reshape(-1, mark["columns"])
    left, right, bottom, top = mark["box"]
    return view.x(np.linspace(left, right, z.shape[1])), view.y(np.linspace(bottom, top, z.shape[0])), z


def _contours(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    xs, ys, z = _grid(mark, view)
    if min(z.shape) < 2:
        return []
    finder: Any = contour_generator(xs, ys, z, fill_type="ChunkCombinedCode")
    colour, opacity = canvas.palette[_colour(mark)], np.clip(mark["opacity"], 0, 1)
    levels = [level for level in mark["levels"] if np.isfinite(level)]
    valleys = (finder.filled(-np.inf, level) for level in levels)
    look = {"fc": (colour, opacity * 0.42 / max(1, len(levels))), "ec": (colour, opacity * 0.45), "lw": 0.6}
    return [
        canvas.axes.add_artist(PathPatch(Path(points, codes), **look))
        for (points,), (codes,) in valleys
        if points is not None
    ]


def _heat(canvas: Canvas, mark: Mark, view: View) -> list[Artist]:
    xs, ys, z = _grid(mark, view)
    if min(z.shape) < 2:
        return []
    signs = np.array([to_rgb(canvas.palette[f"heat-{sign}"]) for sign in ("negative", "positive")])
    strength = np.nan_to_num(np.abs(z)) * np.clip(mark["opacity"], 0, 1)
    picture = np.dstack([signs[(z > 0).astype(int)], strength])
    across, up = (xs[1] - xs[0]) / 2, (ys[1] - ys[0]) / 2
    extent = xs[0] - across, xs[-1] + across, ys[0] - up, ys[-1] + up
    return [canvas.axes.imshow(picture, origin="lower", extent=extent, aspect="auto", zorder=1)]


def _handle(canvas: Canvas, mark: Mark, view: View) -> None:
    xs = np.clip(view.x(mark["x"]), view.area.left, view.area.right)
    ys = np.clip(view.y(mark["y"]), view.area.top, view.area.bottom)
    canvas.line(
        xs, ys, _colour(mark), linestyle="", marker="o", ms=10.1, mew=2.9, mfc=canvas.palette["paper"]
    )


def _text(canvas: Canvas, mark: Mark, view: View) -> None:
    side, gap, small = mark["side"], mark.get("gap", 4), mark.get("small")
    size = EM * (0.85 if small else 0.95)
    across, down = ("right" in side) - ("left" in side), ("below" in side) - ("above" in side)
    look = {
        "ha": ["right", "center", "left"][across + 1],
        "weight": "normal" if small else "bold",
        "gid": HALOED,
    }
    for x, y, words in zip(view.x(mark["x"]), view.y(mark["y"]), mark["texts"], strict=True):
        if np.isfinite(x + y):
            half = ems(words) * size / 2
            centre = max(view.box.left + half, min(view.box.right - half, x + across * (half + gap)))
            baseline = max(view.box.top + 0.85 * size, y + 0.35 * size + down * (0.45 * size + gap))
            canvas.text(centre - across * half, baseline, words, _colour(mark), size, **look)


CLIPPED: dict[str, Callable[[Canvas, Mark, View], Sequence[Artist]]] = {
    "line": _line, "dots": _dots, "arrows": _arrows, "area": _area, "contours": _contours, "heat": _heat,
}  # fmt: skip
UNCLIPPED = {"text": _text, "handle": _handle}
