"""Runs widgets in Pyodide: each setting once, on every core, and never again while the code stays the same.

Asking for a result never blocks. If it is not there yet, the task that asked is stopped, and `settle` starts
it again once the result has come. So tasks are plain sequential code on one thread, yet all overlap.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

from livechalk.experiments.failures import at_widget, explain
from livechalk.experiments.widgets import Outcome, Settings, Widget, call_text
from livechalk.experiments.workers import Workers
from livechalk.problems import Mistake, PlacedMistake, Problem, suggestion
from livechalk.progress import progress
from livechalk.runtime import Python, PythonError, PythonTimeout
from livechalk.runtime.cache import cache_folder, peek, store

PATIENCE = 60  # seconds for one widget at one setting
WIDGET_FILE = re.compile(r"widgets/([^/_][^/]*)\.py")

type Task = Callable[[], object]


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
                raise PlacedMistake(at_widget(widget.name, str(mistake), self.sources)) from None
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
            return at_widget(name, "this widget changed while it was being built", self.sources)
        try:
            reply = self.python.call(f"livechalk.kit.jobs:{job}", name, *rest, timeout=PATIENCE)
            answer = _read(job, name, reply)
            if isinstance(answer, Outcome):
                answer.check_gaps()
        except PythonTimeout as timeout:
            message = f"'{name}' was {timeout}{context}; look for an endless loop, or give it less to do"
            return self._hung.setdefault(name, at_widget(name, message, self.sources))
        except PythonError as error:
            return explain(error, name, context, self.sources)
        except (ValueError, TypeError) as error:
            return at_widget(name, str(error), self.sources)
        if self.python.sources is self.sources:
            store("experiments", key, reply)
        return answer


def _read(job: str, name: str, reply: Any) -> Widget | Outcome:
    return Widget.declared(name, reply) if job == "declaration" else Outcome(reply)


@lru_cache(maxsize=1024)  # by cache folder and key; `serve` asks again at each edit
def _stored(folder: Path, key: str, job: str, name: str) -> Widget | Outcome:
    if (reply := peek("experiments", key)) is None:
        raise Uncomputed
    return _read(job, name, reply)
