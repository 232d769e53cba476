"""The clinic in a real browser, and the script that it hands out."""

import ast
import subprocess
import sys
from urllib.parse import urljoin

import numpy as np
import pytest
from lxml import html
from playwright.sync_api import expect

from engine.cases import fault_of_case
from livechalk.experiments.texts import written_in
from livechalk.experiments.words import Glossary
from livechalk.folders import HOME, WIDGETS
from livechalk.runtime import Python
from widgets.common.findings import FAULT_NAMES, LESSONS

SPIRAL = "dataset=spiral&layers=3&step=3000&noise=0.05&share=80&batch_size=128&l2=0.0003"
RUNNER = """
import contextlib, io, runpy, pathlib

def printed_by(script):
    pathlib.Path("/tmp/run.py").write_text(script, encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        runpy.run_path("/tmp/run.py", run_name="__main__")
    return output.getvalue()
"""


@pytest.fixture(scope="module")
def page(site, open_shared_page):
    settings = "".join(f"&sandbox.{pair}" for pair in SPIRAL.split("&"))
    return open_shared_page(f"{site.url}en/clinic/?v=1{settings}")


def live(figure):
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-state", "live")
    return figure


def press(figure, control, value):
    button = figure.locator(f"[data-control={control}] [value={value}]")
    button.click()
    live(figure)


def value(figure, name):
    return figure.locator(f"[data-value={name}]")


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text(encoding="utf-8")


def test_one_case_from_start_to_finish(page):
    assert fault_of_case(0) == "rate_low"
    game = live(page.locator("#experiment-mystery"))
    expect(game.locator("[data-control=remedies] [value=bias]")).to_be_disabled()
    for test in "baseline", "inputs", "gradients", "rates":
        press(game, "tests", test)
    expect(game).to_contain_text("Lower rates train to")
    press(game, "named", "rate_high")
    expect(game).not_to_contain_text("The answer")
    press(game, "remedies", "rate_high")
    expect(game.locator(".verdict")).to_contain_text("Not cured")
    expect(game).to_contain_text("The answer: rate too low")
    expect(value(game, "score")).to_have_text("−19")
    press(game, "remedies", "rate_low")
    expect(game.locator(".verdict")).to_contain_text("Cured")
    lesson = urljoin(page.url, "../training-fails/#four-fates")
    expect(game.locator(".panels a")).to_have_js_property("href", lesson)

    game.locator("[data-control=case] input").fill("1")
    game.locator("[data-control=case] input").press("Enter")
    expect(live(game).locator("tbody tr > *")).to_have_text(["rate too low", "0/1", "rate too high"])
    expect(value(game, "total")).to_have_text("−19")


def test_a_link_to_a_finished_case_is_not_the_readers_attempt(site, open_page):
    moves = "mystery.tests=baseline&mystery.named=rate_high&mystery.remedies=rate_high"
    page = open_page(f"{site.url}en/clinic/?v=1&{moves}")
    game = live(page.locator("#experiment-mystery"))
    press(game, "remedies", "rate_low")
    expect(game.locator(".verdict")).to_contain_text("Cured")
    assert "experiment/mystery" not in page.evaluate("JSON.stringify(localStorage)")

    game.locator("[data-tool=reset]").click()
    for control in "named", "remedies":
        press(game, control, "rate_low")
    assert "experiment/mystery/0" in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize(("query", "control"), [("", "remedies"), ("?v=1&mystery.named=bias", "tests")])
def test_moves_are_locked_while_python_loads(site, open_page, query, control):
    page = open_page(site.url + "licences.txt")
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    page.goto(f"{site.url}en/clinic/{query}")
    expect(page.locator(f"#experiment-mystery [data-control={control}] button").first).to_be_disabled()


def test_the_spiral_is_solved_and_its_script_gives_the_same_losses(page, make_course, tmp_path):
    sandbox = live(page.locator("#experiment-sandbox"))
    assert int(value(sandbox, "accuracy").inner_text().rstrip("%")) >= 95

    # Bring in all that is random or stateful: a change in mid-run, dropout and batch norm.
    sandbox.locator("[data-control=step] input").press("Home")
    for control in "dropout", "batch_norm":
        sandbox.locator("details").evaluate("more => more.open = true")
        sandbox.locator(f"[data-control={control}] input").press(
            "ArrowRight" if control == "dropout" else " "
        )
    for _ in range(5):
        sandbox.locator("[data-move=step]").click()
    sandbox.get_by_role("button", name="Continue from here").click()
    sandbox.get_by_label("momentum").check(force=True)
    sandbox.locator("[data-control=step] input").press("PageUp")
    script = downloaded(page, live(sandbox).locator("[data-file]"))
    assert "Phase(until=50, optimizer='adam'" in script and "dropout=0.05" in script

    sandbox.locator("[data-tool=inside]").click()
    rows = [line.split(",") for line in downloaded(page, sandbox.get_by_text("CSV")).splitlines()]
    page.keyboard.press("Escape")
    curves = [[row[2:] for row in rows if row[1] == name] for name in ("training", "validation")]
    on_page = np.array(curves, float)[:, :, 1].T
    assert len(on_page) > 20

    def losses(printed):
        return np.loadtxt(printed.splitlines(), delimiter=",", skiprows=1)[:, 1:]

    with Python(make_course({"widgets/runner.py": RUNNER})) as python:
        assert np.array_equal(losses(python.call("widgets.runner:printed_by", script)), on_page)

    nodes = list(ast.walk(ast.parse(script)))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {module.split(".")[0] for module in modules} - sys.stdlib_module_names == {"numpy"}
    (tmp_path / "run.py").write_text(script, encoding="utf-8")
    native = subprocess.check_output([sys.executable, "run.py"], cwd=tmp_path, encoding="utf-8")
    assert losses(native)[:11] == pytest.approx(on_page[:11], rel=1e-8)  # steps 0 to 100


def test_drawn_points_and_a_pinned_run_survive_in_the_address(page):
    sandbox = page.locator("#experiment-sandbox")
    sandbox.locator("[data-tool=reset]").click()
    sandbox.get_by_role("button", name="Pin this run").click()
    sandbox.locator("[data-control=dataset] select").select_option("drawn")
    for pen, left in ("orange", 40), ("blue", 160):
        sandbox.locator(f"[data-control=pen] [value={pen}]").check(force=True)
        for top in range(30, 200, 25):
            live(sandbox).locator(".paper").click(position={"x": left, "y": top})
    expect(value(live(sandbox), "accuracy")).to_have_text("100%")
    before = sandbox.locator("[data-value]").all_inner_texts()
    page.wait_for_function(
        "new URLSearchParams(location.search).get('sandbox.blue')?.split('_').length == 14"
    )
    page.reload()
    expect(value(live(sandbox), "pinned")).to_be_visible()
    assert sandbox.locator("[data-value]").all_inner_texts() == before


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_explanation_links_to_a_section_that_exists(site, language):
    for slug, anchor in (lesson.split("#") for lesson in LESSONS.values()):
        assert html.parse(site.folder / language / slug / "index.html").xpath("//*[@id=$id]", id=anchor), (
            anchor
        )


def test_the_shared_findings_are_translated():
    table = Glossary(HOME).table("sandbox", "zh-TW")
    texts = written_in((WIDGETS / "common" / "findings.py").read_bytes())
    assert texts and not {*texts, *FAULT_NAMES.values()} - table.keys()
