"""The stock course in a real browser, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from livechalk.folders import HOME

EVERY_PAGE = {"{1}/{0}/".format(*path.stem.split(".")) for path in (HOME / "lectures").glob("*.*.md")}
# A translation repeats its lecture's computing, and CI has no time to do the longest twice.
PAGES = sorted(EVERY_PAGE - {"zh-TW/training-fails/", "zh-TW/field-guide/", "zh-TW/fundamentals/"})
FLAGSHIP = "en/training-fails/"
PHONE = {"width": 360, "height": 740}
VALUES = "elements => elements.map(it => [it.dataset.value, it.textContent])"


def live(figure):
    figure.evaluate("""figure => {
        figure.closest("[data-locked]")?.removeAttribute("data-locked");
        figure.scrollIntoView({ block: "center", behavior: "instant" });
    }""")
    expect(figure).to_have_attribute("data-state", re.compile("live|error"))
    assert figure.get_attribute("data-state") == "live", figure.inner_text()
    return dict(figure.locator("[data-value]").evaluate_all(VALUES))


@pytest.mark.parametrize("path", PAGES)
def test_every_experiment_goes_live_with_the_builds_values_and_fits_a_phone(site, open_page, path):
    built = open_page(site.url + path, java_script_enabled=False).locator("[data-value]").evaluate_all(VALUES)
    page = open_page(site.url + path, viewport=PHONE)
    too_tall = {}
    for figure in page.locator("[data-widget]").all():
        live(figure)
        assert figure.locator(".plot [data-mark] *, .stage td, .stage > p").count()
        bottom = figure.locator("> .controls").bounding_box() or figure.bounding_box()
        height = bottom["y"] + bottom["height"] - figure.locator(".panels").bounding_box()["y"]
        if height > PHONE["height"] - 52:  # less the bar at the top
            too_tall[figure.get_attribute("id")] = height
    computed = page.locator("[data-value]").evaluate_all(VALUES)
    # A measured time is blank in the build.
    assert [now for now, before in zip(computed, built, strict=True) if before[1] not in (now[1], "–")] == []
    assert not too_tall


@pytest.fixture(scope="module")
def flagship(site, open_shared_page):
    return open_shared_page(site.url + FLAGSHIP)


@pytest.mark.parametrize("name", ["baseline", "depth", "learning_rate"])
def test_a_new_seed_changes_the_values(flagship, name):
    figure = flagship.locator(f"#experiment-{name}")
    before = live(figure)
    figure.get_by_role("spinbutton").fill("7")
    flagship.keyboard.press("Enter")
    assert live(figure)["loss"] != before["loss"]
    figure.get_by_role("button", name="Reset").click()
    assert live(figure) == before


def test_the_learning_rate_slider_reaches_all_four_fates(flagship):
    figure = flagship.locator("#experiment-learning_rate")
    fates = {"crawls": 27, "learns": 115, "dies": 164, "blows up": 200}
    for fate, position in fates.items():
        live(figure)
        figure.get_by_role("slider", name="learning rate").fill(str(position))
        live(figure)
        expect(figure.locator(".verdict")).to_contain_text(fate)


def test_a_fast_drag_ends_on_the_last_values_result(flagship, python):
    figure = flagship.locator("#experiment-learning_rate")
    live(figure)
    slider = figure.get_by_role("slider", name="learning rate")
    slider.hover()
    track = slider.bounding_box()
    flagship.mouse.down()
    for share in 0.05, 0.95, 0.2, 0.9, 0.47:
        flagship.mouse.move(track["x"] + share * track["width"], track["y"] + track["height"] / 2, steps=8)
    flagship.mouse.up()
    rate = float(slider.get_attribute("aria-valuetext"))
    assert 0.03 < rate < 0.06
    values = python.call("livechalk.kit.jobs:compute", "learning_rate", {"rate": rate})["values"]
    assert live(figure)["loss"] == format(float(re.search(r"'loss': ([\d.]+)", values)[1]), "#.3g")


def test_a_withheld_wasm_file_shows_the_cause_and_a_retry_that_works(site, host, open_page):
    faulty = host(site.folder, withheld=["*.wasm"])
    page = open_page(faulty.url + FLAGSHIP)
    figure = page.locator("#experiment-baseline")
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-state", "error")
    expect(figure.get_by_role("alert")).to_contain_text(re.compile(r"\.wasm"))
    expect(figure.locator(".preview").first).to_be_visible()
    faulty.withheld.clear()
    figure.get_by_role("button", name="Try again").click()
    expect(figure).to_have_attribute("data-state", "live")
