"""The Python files that Pyodide can import, and which of them a module depends on."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from livechalk.folders import HOME, PACKAGE
from livechalk.problems import Mistake
from livechalk.reading import check_publishable

type PythonFiles = dict[str, bytes]  # by path inside Pyodide's /course, such as "widgets/depth.py"


def read_sources(course_folder: Path) -> PythonFiles:
    """The engine, the kit and the widgets as they are now. A course's widget hides the stock one."""
    folders = [
        ("engine", HOME),
        ("livechalk/kit", PACKAGE.parent),
        ("livechalk/runtime/guest", PACKAGE.parent),
        ("widgets", HOME),
        ("widgets", course_folder),
    ]
    sources = {}
    for folder, home in folders:
        for path in (home / folder).rglob("*.py"):
            with suppress(Mistake):  # what may not be published cannot be imported
                check_publishable(path, home)
                sources[path.relative_to(home).as_posix()] = path.read_bytes()
    return sources


def needed_by(modules: Iterable[str], sources: PythonFiles) -> PythonFiles:
    """The files of these modules, and of all that they import, directly or not."""
    needed: PythonFiles = {}
    waiting = {file for module in modules for file in _files_run_by_importing(module)}
    while waiting:
        if (file := waiting.pop()) in sources and file not in needed:
            needed[file] = sources[file]
            waiting |= _imported_files(file, sources[file])
    return dict(sorted(needed.items()))


def _files_run_by_importing(module: str) -> Iterator[str]:
    path = ""
    for part in module.split("."):
        yield f"{path}{part}.py"
        path += f"{part}/"
        yield f"{path}__init__.py"


@lru_cache(maxsize=1024)
def _imported_files(file: str, source: bytes) -> frozenset[str]:
    modules = []
    for node in nodes_of(source):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = PurePosixPath(file).parts[: -node.level] if node.level else ()
            origin = [*package, node.module] if node.module else package
            modules += [".".join([*origin, alias.name]) for alias in node.names]
    return frozenset(file for module in modules for file in _files_run_by_importing(module))


def nodes_of(source: bytes) -> Iterable[ast.AST]:
    """Every node of the file's syntax tree."""
    try:
        return ast.walk(ast.parse(source))
    except SyntaxError, ValueError:  # Pyodide reports it, if the file is ever imported
        return ()
