"""Cold navigation to each lecture's first live experiment, beside stock Pyodide that only imports NumPy.

uv run python -m bench.startup [--slowed] [--repeats N]
"""

import argparse
import gzip
import mimetypes
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from bench.browser import built_site, chromium, slowdown
from bench.report import Row, print_table
from livechalk.runtime.packs import archive
from livechalk.runtime.toolchain import npm_package, numpy_folder
from run import find_chromium

COMPRESSED = (".pack", ".zip", ".whl", ".woff2")  # hosts send these as they are
SETTLING = 1000  # milliseconds; a new window is busy with its own toolbar, but a reader's is open already
WHEEL = "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
STOCK_PAGE = b"""<div data-widget>stock</div><script>
const worker = new Worker("worker.js", {type: "module"});
worker.onmessage = () => document.querySelector("div").dataset.state = "live";
</script>"""
STOCK_WORKER = f"""import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide({{ packages: [new URL("{WHEEL}", location).href] }});
pyodide.runPython("import numpy");
postMessage("done");""".encode()
# Runs before the page's own scripts, as a reader who goes straight to the first experiment.
WATCH = """
addEventListener("DOMContentLoaded", () => {
    const first = document.querySelector("[data-widget]");
    first.closest("[data-locked]")?.removeAttribute("data-locked");
    first.scrollIntoView({ block: "center", behavior: "instant" });
});
window.live = new Promise((resolve) => new MutationObserver(() => {
    window.drawn ??= performance.now();
    if (document.querySelector("[data-widget][data-state=live]")) resolve([window.drawn, performance.now()]);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
"""


def read_folder(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def stock_site() -> dict[str, bytes]:
    wheel = archive(
        {name: data for name, data in read_folder(numpy_folder()).items() if name.startswith("numpy")}
    )
    own = {"index.html": STOCK_PAGE, "worker.js": STOCK_WORKER, WHEEL: wheel}
    return {f"stock/{name}": data for name, data in (read_folder(npm_package("pyodide")) | own).items()}


class Host(ThreadingHTTPServer):
    """Serves gzipped files from memory, lets the browser cache them, and notes what it sends."""

    request_queue_size = 128

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {
            name: data if name.endswith(COMPRESSED) else gzip.compress(data, 6)
            for name, data in files.items()
        }
        self.sent: list[str] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def visit(self, context: BrowserContext, path: str) -> tuple[list[float], list[str]]:
        """Milliseconds until the first frame and until the finished result, and the files sent by then."""
        self.sent.clear()
        with context.new_page() as page:
            page.add_init_script(WATCH)
            page.wait_for_timeout(SETTLING)
            page.goto(f"http://127.0.0.1:{self.server_port}/{path}", wait_until="commit")
            return page.wait_for_function("window.live", timeout=120_000).json_value(), list(self.sent)

    def megabytes(self, names: list[str]) -> float:
        return sum(len(self.files[name]) for name in names) / 1e6


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = self.path.removeprefix("/")
        if name not in self.server.files:
            return self.send_error(404)
        self.server.sent.append(name)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        if not name.endswith(COMPRESSED):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(self.server.files[name])
        return None

    def log_message(self, *_: object) -> None:
        pass


def measure(slowed: bool = False, repeats: int = 5) -> list[Row]:
    files = read_folder(built_site())
    lectures = sorted(name for name in files if name.startswith("en/") and b"data-widget=" in files[name])
    host = Host(files | stock_site())
    times: dict[str, list[list[float]]] = {page: [] for page in ["stock/index.html", *lectures]}
    sizes = {}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        for page in list(times) * repeats:  # in turn, so that a busy moment slows both sides
            with chromium(playwright, slowed) as browser:
                milliseconds, sent = host.visit(browser.new_context(), page)
            times[page].append(milliseconds)
            sizes[page] = host.megabytes(sent)
        setting = [slowdown(playwright)] if slowed else []
        # A private window's cache is too small for the runtime, so use a profile on disk.
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium()
        ) as context:
            _, first = host.visit(context, lectures[0])
            _, second = host.visit(context, lectures[-1])

    drawn, live = ({page: median(it[moment] for it in times[page]) for page in times} for moment in (0, 1))
    stock_time, stock_size = live["stock/index.html"], sizes["stock/index.html"]
    slugs = {page: page.split("/")[1] for page in lectures}
    again = [name for name in second if name in first]
    return [
        *setting,
        *(Row(f"First computed frame: {slugs[p]}", drawn[p], stock_time, "ms") for p in lectures),
        *(Row(f"First live experiment: {slugs[p]}", live[p], stock_time, "ms", 2) for p in lectures),
        *(Row(f"Downloaded by then: {slugs[p]}", sizes[p], stock_size, "MB", 1.54) for p in lectures),
        Row("Downloaded again for a second lecture", host.megabytes(again), unit="MB", target=0),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowed", action="store_true", help="as on a cheap phone")
    parser.add_argument("--repeats", type=int, default=5)
    print_table(measure(**vars(parser.parse_args())))
