"""Runs widgets in Pyodide: each setting once, on every core, and never again while the code stays the same.

Asking for a result never blocks. If it is not there yet, the task that asked is stopped, and `settle` starts
it again once the result has come. So tasks are plain sequential code on one thread, yet all overlap.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

from livechalk.experiments.widgets import Outcome, Settings, Widget, call_text
from livechalk.experiments.workers import Workers
from livechalk.problems import Mistake, PlacedMistake, Problem, suggestion
from livechalk.progress import progress
from livechalk.reading import decoded
from livechalk.runtime import Python, PythonError, PythonTimeout
from livechalk.runtime.cache import cache_folder, peek, store

PATIENCE = 60  # seconds for one widget at one setting
WIDGET_FILE = re.compile(r"widgets/([^/_][^/]*)\.py")

Task = Callable[[], object]


class Uncomputed(Exception):
    """The result is on its way in `future`, or was not ordered at all."""

    def __init__(self, future: Future[Any] | None = None) -> None:
        self.future = future


class Lab:
    def __init__(self, python: Python) -> None:
        self.python, self.sources = python, python.sources
        self.names = {found[1] for path in self.sources if (found := WIDGET_FILE.fullmatch(path))}
        self.computing = True  # otherwise only what is cached is used
        self.outcomes: dict[str, dict[str, Outcome]] = defaultdict(dict)  # all that were asked for, by widget
        self._answers: dict[str, Any] = {}
        self._hung: dict[str, Problem] = {}
        self._workers = Workers(python.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def widget(self, name: str) -> Widget:
        if name not in self.names:
            raise Mistake(f"there is no widget '{name}'; {suggestion(name, self.names)}")
        return self._answer("", "declaration", name)

    def outcome(self, widget: Widget, settings: Settings) -> Outcome:
        """`settings` have been checked."""
        changed = {
            name: settings[name] for name, it in widget.defaults.items() if settings.get(name, it) != it
        }
        call = call_text(widget.name, changed)
        outcome = self._answer(f" (in {call})" if changed else "", "compute", widget.name, changed)
        if call not in self.outcomes[widget.name]:
            try:
                widget.check_handles(outcome)
            except Mistake as mistake:
                raise PlacedMistake(self._problem(widget.name, str(mistake))) from None
            self.outcomes[widget.name][call] = outcome
        return outcome

    def settle(self, tasks: Sequence[Task], label: str) -> list[Task]:
        """Run every task to its end. Returns those that cannot end, because the lab is not computing."""
        ends = progress(self._ends(tasks), label, len(tasks))
        return [task for task, finished in ends if not finished]

    def _ends(self, tasks: Sequence[Task]) -> Iterator[tuple[Task, bool]]:
        waiting: dict[Future[Any], list[Task]] = defaultdict(list)
        while tasks:
            for task in tasks:
                try:
                    task()
                except Uncomputed as uncomputed:
                    if uncomputed.future:
                        waiting[uncomputed.future].append(task)
                    else:
                        yield task, False
                else:
                    yield task, True
            arrived = futures.wait(waiting, return_when=futures.FIRST_COMPLETED).done
            tasks = [task for future in arrived for task in waiting.pop(future)]

    def _answer(self, context: str, job: str, name: str, *arguments: Any) -> Any:
        code = self.python.fingerprint(f"widgets.{name}"), self.python.fingerprint("livechalk.kit.jobs")
        key = json.dumps([code, job, arguments])
        if key not in self._answers:
            try:
                self._answers[key] = _stored(cache_folder(), key, job, name)
            except Uncomputed:
                if not self.computing:
                    raise
                work = partial(self._run, key, context, job, name, *arguments)
                self._answers[key] = self._workers.submit(name, work)
        answer = self._answers[key]
        if not isinstance(answer, Future):
            return answer
        if not answer.done():
            raise Uncomputed(answer)
        if isinstance(result := answer.result(), Problem):
            raise PlacedMistake(result)
        return result

    def _run(self, key: str, context: str, job: str, name: str, *rest: Any) -> Any:
        """The answer, or a Problem. Only answers are cached."""
        if name in self._hung:  # one wait is long enough
            return self._hung[name]
        if self.python.sources is not self.sources:
            return self._problem(name, "this widget changed while it was being built")
        try:
            reply = self.python.call(f"livechalk.kit.jobs:{job}", name, *rest, timeout=PATIENCE)
            answer = _read(job, name, reply)
            if isinstance(answer, Outcome):
                answer.check_gaps()
        except PythonTimeout as timeout:
            message = f"'{name}' was {timeout}{context}; look for an endless loop, or give it less to do"
            return self._hung.setdefault(name, self._problem(name, message))
        except PythonError as error:
            return self._explain(error, name, context)
        except (ValueError, TypeError) as error:
            return self._problem(name, str(error))
        if self.python.sources is self.sources:
            store("experiments", key, reply)
        return answer

    def _explain(self, error: PythonError, name: str, context: str) -> Problem:
        file = error.file or f"widgets/{name}.py"
        source = self.sources.get(file, b"")
        if error.message.startswith("SyntaxError"):
            try:
                decoded(source, file)
            except PlacedMistake as mistake:
                return mistake.problem
        message = _advised(error.message, self.sources) + context
        return Problem(file, _line_of(error, source), message) if error.file else self._problem(name, message)

    def _problem(self, name: str, message: str) -> Problem:
        """At the widget's function, for want of a better line."""
        file = f"widgets/{name}.py"
        before, found, _ = self.sources[file].partition(b"\n@widget")
        return Problem(file, before.count(b"\n") + 2 if found else 1, message)


def _read(job: str, name: str, reply: Any) -> Widget | Outcome:
    return Widget.declared(name, reply) if job == "declaration" else Outcome(reply)


@lru_cache(maxsize=1024)  # by cache folder and key; `serve` asks again at each edit
def _stored(folder: Path, key: str, job: str, name: str) -> Widget | Outcome:
    if (reply := peek("experiments", key)) is None:
        raise Uncomputed
    return _read(job, name, reply)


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
