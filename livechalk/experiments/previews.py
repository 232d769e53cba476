"""The drawing that stands in for a plot until it goes live, and on a page without scripts."""

from functools import cache
from importlib.metadata import version
from typing import Any

from livechalk.experiments.drawing.palette import light_palette
from livechalk.folders import PACKAGE
from livechalk.kit.wire import pack
from livechalk.runtime.cache import cached, digest
lazy from livechalk.experiments.drawing.inline import inline_svg  # Matplotlib is slow to import


def preview(panel: dict[str, Any], size: tuple[int, int], name: str) -> str:
    """A translated plot as inline SVG. `name` is unique on the page."""
    key = digest(_drawing_version(), pack([panel["axes"], panel["marks"], size, name]))
    return cached("previews", key, lambda: inline_svg(panel, *size, name))


@cache
def _drawing_version() -> str:
    folders = PACKAGE / "experiments" / "drawing", PACKAGE / "kit"  # drawing uses the kit's scales and marks
    code = (path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py")))
    return digest(version("matplotlib"), str(light_palette()), *code)
