"""The build's Python: the same Pyodide that readers get, one process per core."""

import os
import threading
from pathlib import Path
from typing import Any, Self

from livechalk.runtime.cache import digest
from livechalk.runtime.library import library_version
from livechalk.runtime.process import Process, PythonError
from livechalk.runtime.sources import needed_by, read_sources

MOST_PROCESSES = 8  # each takes about 300 MB


class Python:
    """Calls functions of `engine`, `livechalk.kit` and `widgets`, from any thread.

    Bulk work keeps to `size` processes, so `spare` ones stay free for calls that cannot wait behind it.
    """

    def __init__(self, course_folder: Path, size: int | None = None, spare: int = 0) -> None:
        self.course_folder = course_folder
        self.sources = read_sources(course_folder)
        self.size = size or min(os.cpu_count() or 1, MOST_PROCESSES)
        self._version = library_version()
        self._vacancies = threading.Semaphore(self.size + spare)
        self._fingerprints: dict[str, str] = {}
        self._lock = threading.Lock()
        self._idle: list[Process] = []
        self._busy: set[Process] = set()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(self, target: str, *arguments: Any, timeout: float = 60) -> Any:
        """The JSON value or bytes that "module:function" returns. Raises PythonError or PythonTimeout."""
        with self._vacancies:
            process = self._take()
            try:
                return process.call(target, arguments, timeout)
            finally:
                self._give_back(process)

    def fingerprint(self, module: str) -> str:
        """Changes whenever the module, anything it imports, or the runtime does."""
        with self._lock:
            if module not in self._fingerprints:
                files = needed_by([module], self.sources)
                self._fingerprints[module] = digest(self._version, module, *files, *files.values())
            return self._fingerprints[module]

    def refresh(self) -> None:
        """Read the sources again. If they changed, calls in progress raise: one may be an endless loop."""
        sources = read_sources(self.course_folder)
        with self._lock:
            if sources != self.sources:
                self.sources, self._fingerprints = sources, {}
                self._end_all()

    def close(self) -> None:
        """End every process. Calls in progress raise."""
        with self._lock:
            self._closed = True
            self._end_all()

    def _take(self) -> Process:
        with self._lock:
            if self._closed:
                raise PythonError("Python has been shut down")
            process = self._idle.pop() if self._idle else Process(self.sources)
            self._busy.add(process)
            return process

    def _give_back(self, process: Process) -> None:
        with self._lock:
            self._busy.remove(process)
            if process.alive and process.sources is self.sources:
                self._idle.append(process)
            else:
                process.close()

    def _end_all(self) -> None:
        while self._idle:
            self._idle.pop().close()
        for process in self._busy:
            process.kill()
