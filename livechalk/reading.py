"""Reading a course's files: which may be published, and what is said of one that cannot be read."""

import re
import tomllib
from pathlib import Path
from typing import Any

from livechalk.problems import Mistake, PlacedMistake, Problem

LARGEST_FILE = 100_000_000  # GitHub accepts none larger


def decoded(data: bytes, file: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = "this file is not UTF-8; save it again with the encoding UTF-8"
        raise PlacedMistake(Problem(file, line, message)) from None


def parse_toml(text: str, file: str, example: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len(text.splitlines())
        message = f"this is not valid TOML ({error}); each line looks like {example}"
        raise PlacedMistake(Problem(file, line, message)) from None


def line_of_key(text: str, key: str) -> int:
    """The first line of some TOML that sets `key`, or that opens a table of that name."""
    sets = re.compile(rf"""[\s\[]*(["']?){re.escape(key)}\1\s*[=.\]]""")
    return next((number for number, line in enumerate(text.split("\n"), 1) if sets.match(line)), 1)


def check_publishable(path: Path, course_folder: Path) -> None:
    """Raise unless `path`, with its symbolic links followed, is a visible file inside the course."""
    if not path.is_file():
        raise Mistake("is a folder; name a file in it" if path.is_dir() else "is not a readable file")
    real = path.resolve()
    if not real.is_relative_to(course_folder.resolve()):
        raise Mistake("is a link to a file outside the course; copy that file in")
    names = (*path.relative_to(course_folder).parts, *real.relative_to(course_folder.resolve()).parts)
    if any(name.startswith(".") for name in names):
        raise Mistake("is hidden (a name in its path starts with a dot), so it is never published")
    if re.search("[\ud800-\udfff]", path.name):  # how Python keeps bytes that it cannot decode
        raise Mistake("has a name that is not UTF-8; rename it")
    if real.stat().st_size > LARGEST_FILE:
        raise Mistake(f"is larger than {LARGEST_FILE // 1_000_000} MB; host it elsewhere and link to it")
