"""Memory of the page and its worker while a reader drags sliders all over the flagship lecture (Linux).

uv run python -m bench.memory [MINUTES]
"""

import re
import sys
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from bench.browser import built_site, chromium
from bench.interaction import HAND
from bench.report import Row, print_table
from tests.static_host import StaticHost


def megabytes(browser: Browser, page: Page) -> float:
    """The private memory of the renderer, which holds the worker too, once both have collected garbage."""
    page.request_gc()
    for worker in page.workers:
        worker.evaluate("gc()")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [
        Path(f"/proc/{it['id']}/status").read_text("utf-8") for it in processes if it["type"] == "renderer"
    ]
    return max(int(re.findall(r"RssAnon:\s+(\d+)", report)[0]) for report in reports) / 1000


def measure(minutes: float = 10) -> list[Row]:
    with (
        closing(StaticHost(built_site())) as host,
        sync_playwright() as playwright,
        chromium(playwright, flags=["--js-flags=--expose-gc"]) as browser,
    ):
        page = browser.new_page()
        page.goto(host.url + "en/training-fails/")
        page.add_script_tag(path=HAND)
        page.evaluate("hand.play(60_000)")
        early = megabytes(browser, page)
        page.evaluate("time => hand.play(time)", (minutes - 1) * 60_000)
        late = megabytes(browser, page)
    return [
        Row(f"Memory after {minutes:g} minutes, against after one", late, early, "MB", 0.91),
        Row(f"Memory after {minutes:g} minutes", late, unit="MB", target=400),
    ]


if __name__ == "__main__":
    print_table(measure(*map(float, sys.argv[1:])))
