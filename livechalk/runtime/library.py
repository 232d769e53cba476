"""The standard library and NumPy, divided into what Python needs to start and what can wait."""

import json
import sys
from base64 import b64decode
from collections import defaultdict
from pathlib import Path, PurePosixPath

from livechalk.runtime import packs
from livechalk.runtime.cache import cached_folder, digest
from livechalk.runtime.toolchain import (
    NUMPY,
    SCRIPTS,
    deno_script,
    npm_package,
    npm_version,
    numpy_folder,
    run,
)

# These, and whatever they import, are there from the start. Any other module costs a download when imported.
STARTING_MODULES = [
    *("numpy", "numpy.random", "numpy.typing"),
    *("csv", "dataclasses", "json", "tomllib", "traceback", "urllib.parse"),
    *("compression.zstd", "zipfile", "encodings.ascii", "encodings.cp437"),  # to open the downloads
]
LIBRARY = "lib/python3.14/"
HERE = Path(__file__).parent
COMPILER = HERE / "guest" / "bytecode.py"
# These leave out of start-up some work that no experiment needs.
PATCHES = {
    "sitecustomize.py": HERE / "patches" / "sitecustomize.py",
    "numpy/random/__init__.py": HERE / "patches" / "numpy_random.py",
}


def library_version() -> str:
    recipe = [
        Path(__file__),
        HERE / "packs.py",
        COMPILER,
        SCRIPTS / "compile.js",
        *PATCHES.values(),
    ]
    return digest(npm_version(), NUMPY, *(path.read_bytes() for path in recipe))


def library_folder() -> Path:
    """Holds a `.pack` for each part needed at the start, and a `.zip` for each part that can wait."""
    return cached_folder("library", library_version(), _build)


def _build(folder: Path) -> None:
    pyodide, numpy = npm_package("pyodide"), numpy_folder()
    print("Compiling Python's library for the browser (once)...", file=sys.stderr)
    command = deno_script("compile.js", pyodide, numpy, read=[pyodide, numpy])
    patches = {name: path.read_text(encoding="utf-8") for name, path in PATCHES.items()}
    job = {"compiler": COMPILER.read_text(encoding="utf-8"), "modules": STARTING_MODULES, "patches": patches}
    compiled = json.loads(run(command, "compile Python's library", stdin=json.dumps(job)))

    parts: dict[str, dict[str, bytes]] = defaultdict(dict)
    waiting = {}
    for name, (needed_at_start, content) in compiled.items():
        part = _part(PurePosixPath(name), needed_at_start)
        parts[part][LIBRARY + name] = b64decode(content)
        if not needed_at_start:
            waiting[name.partition(".")[0].removesuffix("/__init__").replace("/", ".")] = part
    parts["python.pack"][LIBRARY + "on_demand.json"] = json.dumps(waiting, sort_keys=True).encode()
    for part, files in parts.items():
        write = {"python.pack": packs.first_pack, "numpy.pack": packs.pack}.get(part, packs.archive)
        (folder / part).write_bytes(write(files))
    (folder / "empty").touch()


def _part(file: PurePosixPath, needed_at_start: bool) -> str:
    if file.parts[0] != "numpy":
        return "python.pack" if needed_at_start else "python.zip"
    if needed_at_start:
        return "numpy.pack"
    # Everyday functions reach for these (`median` for `ma`), so each is a small download of its own.
    return f"numpy-{file.parts[1]}.zip" if file.parts[1] in ("fft", "ma", "polynomial") else "numpy.zip"
