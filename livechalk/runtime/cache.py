"""A per-user cache, addressed by content, that any number of builds can share at once."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path


def cache_folder() -> Path:
    return _resolved(os.environ.get("LIVECHALK_CACHE"))


@cache
def _resolved(chosen: str | None) -> Path:
    return Path(chosen or user_cache_path("livechalk", appauthor=False)).resolve()


def digest(*parts: str | bytes) -> str:
    """A short name for exactly this content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:20]


def peek(kind: str, key: str) -> Any:
    """The stored value, or None."""
    try:
        return json.loads((cache_folder() / kind / digest(key)).read_bytes())
    except FileNotFoundError, ValueError:  # a power cut can leave an empty file
        return None


def store(kind: str, key: str, value: Any) -> None:
    path = cache_folder() / kind / digest(key)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(uuid.uuid4().hex)
    draft.write_text(json.dumps(value), encoding="utf-8")
    draft.replace(path)


def cached(kind: str, key: str, compute: Callable[[], Any]) -> Any:
    """The JSON value that `compute` gives, computed only if none is stored."""
    value = peek(kind, key)
    if value is None:
        value = compute()
        store(kind, key, value)
    return value


def cached_folder(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` has filled. One build fills it while the others wait."""
    folder = cache_folder() / kind / digest(key)
    finished = folder / ".finished"
    if finished.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not finished.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted attempt left
            folder.mkdir()
            fill(folder)
            finished.touch()
    return folder
