"""Runs a student's code and an exercise's checks, in the student's browser and in the build alike."""

import base64
import io
import linecache
import re
import sys
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import numpy as np
import numpy.random  # NumPy would load it lazily, unseen by `modules_restored`

from livechalk import kit
from livechalk.kit import wire
from livechalk.kit.restoring import modules_restored

MOST_CHARACTERS = 20_000
MOST_FIGURES = 12
# Python has 32 bits here, so a huge size often overflows before any memory is asked for.
TOO_BIG = re.compile("MemoryError|array is too big|Maximum allowed (size|dimension)|index-sized integer")
# Tracebacks name each piece of code as if it were a file.
FILES = {"setup": "<setup>", "code": "<your code>", "demo": "<demo>", "checks": "<checks>"}


class Flood(BaseException):
    """Too much output. Not an Exception, so that the student's own `except Exception` lets it through."""


class Output(io.StringIO):
    """What the code prints and shows."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: list[str] = []

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self.tell()
        super().write(text[:room])
        # This copy reaches the page at once, so it outlives a run that is stopped.
        print(text[:room], end="", file=sys.__stdout__, flush=True)
        if len(text) > room:
            raise Flood
        return len(text)

    def close(self) -> None:
        """Stays open, since the checks have yet to read it."""

    def show(self, *panels: kit.Panel) -> None:
        """Draw plots or tables side by side below the editor."""
        if len(self.figures) == MOST_FIGURES:
            raise Flood
        self.figures.append(base64.b64encode(wire.still(kit.Frame(*panels))).decode())


def no_input(prompt: object = "") -> str:
    raise EOFError("input() has no keyboard here; write the value in the code")


def grade(sources: dict[str, str]) -> dict[str, Any]:
    """Run the pieces named in FILES. The `verdict` is passed, failed, error, unusable, flood or memory."""
    output = Output()
    names = {name: getattr(kit, name) for name in kit.__all__}
    names |= {"__name__": "__main__", "np": np, "show": output.show, "input": no_input}
    outcome: dict[str, Any] = {"verdict": "passed"}
    reserve = bytearray(2**23)  # code that fills the memory would leave none in which to say so
    with modules_restored() as builtins, redirect_stdout(output), redirect_stderr(output), np.errstate():
        names["__builtins__"] = builtins
        for piece, file in FILES.items():
            source = sources.get(piece, "")
            linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
            try:
                exec(compile(source, file, "exec"), names)
            except BaseException as error:  # `exit()` too: the checks have not passed
                reserve.clear()
                outcome = _outcome(error)
                # When a demo trips over unfinished code, the checks can say better what is wrong with it.
                if piece != "demo" or outcome["verdict"] in ("flood", "memory"):
                    break
    return outcome | {"output": output.getvalue(), "figures": output.figures}


def grade_timed(sources: dict[str, str]) -> tuple[dict[str, Any], float]:
    """For the build: the outcome, and the seconds that it took."""
    start = time.perf_counter()
    return grade(sources), time.perf_counter() - start


def _outcome(error: BaseException) -> dict[str, Any]:
    if isinstance(error, Flood):
        return {"verdict": "flood"}
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in FILES.values()
    ]
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError) and error.filename in FILES.values():
        places.append((str(error.filename), error.lineno))
    file, line = places[-1]
    if isinstance(error, AssertionError) and file == FILES["checks"]:
        return {"verdict": "failed", "piece": "checks", "line": line, "message": str(error)[:MOST_CHARACTERS]}
    # When a given helper fails, the student's call to it is the line to look at.
    file, line = next((place for place in reversed(places) if place[0] == FILES["code"]), places[-1])
    piece = next(piece for piece in FILES if FILES[piece] == file)

    # This includes Python's "Did you mean" suggestions, which need the traceback.
    report = traceback.TracebackException.from_exception(error)
    message = "".join(report.format_exception_only())[-MOST_CHARACTERS:]
    if piece == "code":
        frames = [frame for frame in frames if frame.filename != FILES["checks"]]
    stack = "".join(traceback.StackSummary.from_list(frames).format())
    too_big = TOO_BIG.search(message)
    verdict = "memory" if too_big else "error" if piece == "code" else "unusable"
    return {
        "verdict": verdict,
        "piece": piece,
        "line": line,
        "message": message,
        "traceback": stack + message,
    }
