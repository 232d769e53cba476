"""Ways to put many files into one, each giving the same bytes for the same files."""

import gzip
import io
import json
import zipfile
from collections.abc import Mapping
from compression import zstd


def pack(files: Mapping[str, bytes]) -> bytes:
    """For start-up. Zstandard is a quarter smaller than gzip, and Python can open it."""
    return zstd.compress(_joined(files), level=10)


def first_pack(files: Mapping[str, bytes]) -> bytes:
    """For the files without which there is no Python yet. Every browser can open gzip."""
    return gzip.compress(_joined(files), mtime=0)


def archive(files: Mapping[str, bytes]) -> bytes:
    """For later: a zip file, which Python can open in the middle of an import."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with names and sizes, then the contents, which the browser can use without copying."""
    names = sorted(files)
    listing = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([listing, b"\n", *(files[name] for name in names)])
