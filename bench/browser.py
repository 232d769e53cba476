"""The built course, and a Chromium that can be made as slow as a cheap phone."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from bench.report import Row
from livechalk.folders import HOME
from run import find_chromium

RUNNING, STOPPED = 0.001, 0.002  # seconds of each turn, when slowed
ARITHMETIC = """() => {
    const start = performance.now();
    for (let i = 0, sum = 0; i < 3e7; i++) window.sum = sum += Math.sqrt(i);
    return performance.now() - start;
}"""

_scratch = tempfile.TemporaryDirectory()


@cache
def built_site() -> Path:
    site = Path(_scratch.name, "site")
    subprocess.run(
        [sys.executable, "build.py", "build", "--out", site], cwd=HOME, check=True, stdout=sys.stderr
    )
    return site


@contextmanager
def chromium(playwright: Playwright, slowed: bool = False, flags: Sequence[str] = ()) -> Iterator[Browser]:
    """Chromium's own throttle barely slows workers, so `slowed` stops and starts all its processes."""
    with playwright.chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        if not slowed:
            yield browser
            return
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        group = os.getpgid(next(it["id"] for it in processes if it["type"] == "browser"))
        assert group != os.getpgrp()
        done = threading.Event()

        def throttle() -> None:
            while not done.wait(RUNNING):
                os.killpg(group, signal.SIGSTOP)
                time.sleep(STOPPED)
                os.killpg(group, signal.SIGCONT)

        thread = threading.Thread(target=throttle)
        thread.start()
        try:
            yield browser
        finally:
            done.set()
            thread.join()


def slowdown(playwright: Playwright) -> Row:
    times = []
    for slowed in False, True:
        with chromium(playwright, slowed) as browser:
            page = browser.new_page()
            times.append(min(page.evaluate(ARITHMETIC) for _ in range(4)))
    return Row("Measured slowdown", times[1] / times[0], unit="×")
