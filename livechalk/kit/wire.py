"""How a frame crosses from Python to the page: JSON, followed by the bytes of its float32 arrays."""

import json
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np

from livechalk.kit import markup
from livechalk.kit.frame import Frame
from livechalk.kit.marks import Mark
from livechalk.kit.words import translate

FLOATS = "#floats"  # marks a pointer to an array, so it must not be a name that a widget could use


def pack(message: Any) -> bytes:
    """Four bytes of length, the JSON padded to a multiple of four, then the arrays that it points to."""
    arrays = bytearray()

    def pointer(value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        arrays.extend(value.tobytes())
        return {FLOATS: value.size, "at": len(arrays) - value.nbytes}

    header = json.dumps(message, default=pointer).encode()
    header += b" " * (-len(header) % 4)
    return struct.pack("<I", len(header)) + header + arrays


def unpack(packed: bytes) -> Any:
    start = 4 + struct.unpack_from("<I", packed)[0]

    def array(node: dict[str, Any]) -> Any:
        return np.frombuffer(packed, "<f4", node[FLOATS], start + node["at"]) if FLOATS in node else node

    return json.loads(packed[4:start], object_hook=array)


class Screen:
    """What the page shows of one experiment, so that only the marks that changed are sent again."""

    def __init__(self) -> None:
        self._shown: dict[tuple[int, str], list[Any]] = {}

    def update(self, description: dict[str, Any], words: Mapping[str, str]) -> dict[str, Any]:
        """A described frame as the page takes it. A mark that the page already has is None."""
        frame = translate(description, words)
        before, self._shown = self._shown, {}
        panels = []
        for index, panel in enumerate(frame["panels"]):
            sent: dict[str, Any] = {"kind": panel["kind"], "heading": markup.heading(panel)}
            if panel["kind"] == "plot":
                sent |= {"axes": panel["axes"], "alt": markup.alternative(panel), "marks": []}
                for name, mark in panel["marks"].items():
                    self._shown[index, name] = now = _comparable(mark)
                    sent["marks"].append([name, None if now == before.get((index, name)) else mark])
            else:
                sent["body"] = markup.body(panel, words)
            panels.append(sent)
        text = {"layout": markup.layout(frame), "results": markup.results(frame)}
        return {"panels": panels, "locked": frame["locked"]} | text


def _comparable(mark: Mark) -> list[Any]:
    return [(key, it.tobytes() if isinstance(it, np.ndarray) else it) for key, it in mark.items()]


def still(frame: Frame) -> bytes:
    """One frame, whole, for the page's `drawStill`."""
    return pack(Screen().update(frame.describe(), {}))
