"""What an author is told when a widget fails, and at which line."""

import re
from collections.abc import Iterable

from livechalk.problems import PlacedMistake, Problem
from livechalk.reading import decoded
from livechalk.runtime import PythonError
from livechalk.runtime.sources import PythonFiles


def explain(error: PythonError, name: str, context: str, sources: PythonFiles) -> Problem:
    file = error.file or f"widgets/{name}.py"
    source = sources.get(file, b"")
    if error.message.startswith("SyntaxError"):
        try:
            decoded(source, file)
        except PlacedMistake as mistake:
            return mistake.problem
    message = _advised(error.message, sources) + context
    return (
        Problem(file, _line_of(error, source), message) if error.file else at_widget(name, message, sources)
    )


def at_widget(name: str, message: str, sources: PythonFiles) -> Problem:
    """At the widget's function, for want of a better line."""
    file = f"widgets/{name}.py"
    before, found, _ = sources[file].partition(b"\n@widget")
    return Problem(file, before.count(b"\n") + 2 if found else 1, message)


def _line_of(error: PythonError, source: bytes) -> int:
    """A fault in a control is raised at the decorator, but belongs to the parameter that it names."""
    lines = source.decode(errors="replace").split("\n")
    line = error.line or 1
    if "".join(lines[line - 1 : line]).startswith("@widget") and (
        name := re.search(r"'(\w+)'", error.message)
    ):
        declares = re.compile(rf"\b{name[1]}\s*[:=,)]")
        return next(
            (number for number, text in enumerate(lines[line:], line + 1) if declares.search(text)), line
        )
    return line


def _advised(message: str, files: Iterable[str]) -> str:
    first = message.partition("\n")[0]
    if message.startswith("FileNotFoundError"):
        return f"{first.rstrip('.')}; a widget cannot read files, so put the data in a Python module"
    if missing := re.match(r"ModuleNotFoundError[^']*'?([\w.]*)", first):
        path = missing[1].replace(".", "/")
        for file in sorted(files, key=len):
            if file.startswith("widgets/") and (found := re.match(rf".*?/{path}(?=/|\.py$)", file)):
                return f"{first}; import it as {found[0].replace('/', '.')}"
        return f"{first}; in the browser a widget has only NumPy, the standard library, engine and the kit"
    return " ".join(message.split())
