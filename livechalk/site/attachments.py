"""The images and other files that pages use. Nothing else of the course's is published."""

import os
import posixpath
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from livechalk.problems import Mistake
from livechalk.reading import check_publishable
from livechalk.runtime.cache import digest
from livechalk.site.files import Files, composed, folded
from livechalk.site.publish import MANIFEST

MOST_SEARCHED = 20_000  # files, when looking for a near miss


class Attachments:
    def __init__(self, course_folder: Path) -> None:
        self.folder = course_folder
        self.files: Files = {}
        self._listings: dict[Path, dict[str, Path]] = {}

    def add(self, written: str, anywhere: bool = False) -> str:
        """Publish the file that a lecture names, and give its URL from the site's root.

        With `anywhere`, a bare name is looked for all over the course, as Obsidian does.
        """
        wanted = posixpath.normpath(posixpath.join("lectures", composed(written))).lstrip("/")
        if wanted.split("/")[0] == "..":
            raise Mistake(f"'{written}' is outside the course; copy it in")
        path = self._find(wanted)
        if path is None and anywhere:
            matches = (name for name in self._everything if f"/{name}".endswith(f"/{composed(written)}"))
            path = next(map(self._find, matches), None)
        if path is None:
            raise Mistake(f"there is no file '{written}'; {self._advice(written, wanted)}")
        try:
            check_publishable(path, self.folder)
            status = path.stat()
            content = content_digest(path, status.st_mtime_ns, status.st_size)
        except Mistake as reason:
            raise Mistake(f"'{written}' {reason}") from None
        except OSError as error:
            raise Mistake(f"'{written}' cannot be read: {error.strerror}") from None
        # The name is kept for downloads, less what Windows forbids in one.
        address = f"files/{content}/" + re.sub(r'[\\:*?"<>|]', "-", composed(path.name))
        self.files[address] = path
        return quote(address)

    def _find(self, wanted: str) -> Path | None:
        """Case counts on every system, so that a course built on a laptop also builds on a server."""
        path: Path | None = self.folder
        for name in wanted.split("/"):
            if path is None or not path.is_dir():
                return None
            if path not in self._listings:
                self._listings[path] = {composed(entry.name): entry for entry in sorted(path.iterdir())}
            path = self._listings[path].get(name)
        return path

    def _advice(self, written: str, wanted: str) -> str:
        if written.startswith("www."):
            return "start a web address with https://"
        if written.startswith(("/Users/", "/home/")):
            return "copy it into the course and give its path from this file"
        by_name = {folded(posixpath.basename(name)): name for name in reversed(self._everything)}
        for close in get_close_matches(folded(posixpath.basename(wanted)), by_name, n=1, cutoff=0.7):
            return f"did you mean '{posixpath.relpath('/' + by_name[close], '/lectures')}'?"
        return f"put it at {wanted}, or correct the path"

    @cached_property
    def _everything(self) -> list[str]:
        return list(islice(visible_files(self.folder), MOST_SEARCHED))


def visible_files(course_folder: Path) -> Iterator[str]:
    for folder, subfolders, names in os.walk(course_folder):
        if MANIFEST in names:
            subfolders.clear()
            continue
        subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name != "node_modules")
        for name in sorted(names):
            if not name.startswith("."):
                yield composed(Path(folder, name).relative_to(course_folder).as_posix())


@lru_cache(maxsize=4096)
def content_digest(path: Path, modified: int, size: int) -> str:
    return digest(path.read_bytes())[:12]
