"""One Deno process running Pyodide, with no network and no access to the author's files."""

import json
import subprocess
import tempfile
import threading
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any

from livechalk.folders import STATIC
from livechalk.runtime.cache import cache_folder
from livechalk.runtime.library import library_folder
from livechalk.runtime.packs import pack
from livechalk.runtime.sources import PythonFiles
from livechalk.runtime.toolchain import SCRIPTS, deno_script, environment, npm_package

STARTING_SECONDS = 300


class PythonError(Exception):
    """Code in Pyodide raised. `file` (such as "widgets/depth.py") and `line` are None outside any widget."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None, traceback: str = ""):
        super().__init__(message)
        self.message, self.file, self.line = message, file, line
        self.add_note(traceback)


class PythonTimeout(Exception):
    """Code in Pyodide ran for too long and was stopped."""


class Process:
    def __init__(self, sources: PythonFiles) -> None:
        self.sources = sources
        self._started = False
        folders = [npm_package("pyodide"), library_folder()]
        modules = [_data_url(SCRIPTS / "interpreter.js"), _data_url(STATIC / "python" / "boot.js")]
        # A pipe that nobody reads would fill up and block.
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `close`)
        self._deno = subprocess.Popen(
            deno_script("host.js", *modules, *folders, read=folders),
            cwd=cache_folder(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            env=environment(),
        )

    @property
    def alive(self) -> bool:
        return self._deno.poll() is None

    def call(self, target: str, arguments: tuple[Any, ...], timeout: float) -> Any:
        request = json.dumps([target, arguments]).encode()
        if not self._started:
            files = {f"course/{name}": source for name, source in self.sources.items()}
            self._exchange(b64encode(pack(files)), STARTING_SECONDS)
            self._started = True
        reply = self._exchange(request, timeout)
        if "error" in reply:
            raise PythonError(**reply["error"])
        return b64decode(reply["bytes"]) if "bytes" in reply else reply["value"]

    def kill(self) -> None:
        """Safe from any thread: a call in progress raises."""
        self._deno.kill()
        self._deno.wait()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._complaints, self._deno:  # leaving closes the pipes
            pass

    def _exchange(self, line: bytes, timeout: float) -> dict[str, Any]:
        assert self._deno.stdin and self._deno.stdout
        too_late = threading.Event()

        def give_up() -> None:
            too_late.set()
            self.kill()

        alarm = threading.Timer(timeout, give_up)
        alarm.daemon = True
        alarm.start()
        try:
            with suppress(OSError):  # if it has died, the missing reply tells
                self._deno.stdin.write(line + b"\n")
                self._deno.stdin.flush()
            reply = self._deno.stdout.readline()
        except KeyboardInterrupt:
            self.kill()
            raise
        finally:
            alarm.cancel()
        if reply.endswith(b"\n") and not too_late.is_set():
            return json.loads(reply)
        self.kill()
        if too_late.is_set():
            raise PythonTimeout(f"still running after {timeout:g} seconds")
        self._complaints.seek(0)
        complaints = self._complaints.read().decode(errors="replace")
        cause = next((line for line in complaints.splitlines() if line.startswith("error:")), "it was ended")
        raise PythonError(f"Python crashed: {cause.removeprefix('error: ')}", traceback=complaints[-4000:])


def _data_url(script: Path) -> str:
    """A module that Deno can load without leave to read its folder."""
    return "data:text/javascript;base64," + b64encode(script.read_bytes()).decode()
