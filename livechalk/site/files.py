"""The files of a site, and when two names are those of one file."""

import unicodedata
from pathlib import Path

type Content = bytes | Path
type Files = dict[str, Content]  # by path in the site, with forward slashes


def read(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def composed(name: str) -> str:
    """macOS stores `é` as two characters, and keyboards type it as one."""
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """The same for all names that Windows or macOS takes for one file."""
    return composed(name).casefold()
