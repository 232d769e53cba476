import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes nothing but colours.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Previews and formulas are thousands of elements, which a screen reader is given as one image or as MathML.
AUDIT = """async (runOnly) => {
  const exclude = [".preview > svg", ".katex-html", ".off-slide"];
  const { violations } = await axe.run({ exclude }, { runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}"""
TURN_TO = """(block) => {
  const press = (key) => block.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  press("Home");
  for (let slides = 0; slides < 300 && !block.checkVisibility(); slides++) press("PageDown");
}"""


def violations(page):
    """In the light theme and then in the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate("document.fonts.ready")
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    found = page.evaluate(AUDIT, WCAG)
    page.emulate_media(color_scheme="dark")
    return found + page.evaluate(AUDIT, COLOUR_RULES)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_no_page_has_a_violation(site, lectures, richest, open_still, language):
    """A translation has its lecture's markup, so one stands for them all."""
    page = open_still(f"{language}/")
    found = {"home": violations(page)}
    for path in lectures:
        if path.startswith(language) and (language == "en" or path.endswith(richest.partition("/")[2])):
            page.goto(site.url + path)
            found[path] = violations(page)
    assert not any(found.values()), "\n".join(f"{path} {it}" for path in found for it in found[path])


def test_search_and_menus_on_a_phone_have_no_violation(open_still):
    page = open_still("en/", viewport={"width": 360, "height": 740})
    page.click("#ui-search-button")
    page.fill("#ui-search-field", "learning rate")
    expect(page.locator("#ui-search-results a").first).to_be_visible()
    assert violations(page) == []


def test_each_kind_of_slide_and_the_overview_have_no_violation(open_still, richest):
    page = open_still(richest + "?slide=1")
    expect(page.locator("#ui-slide-number")).to_contain_text("1 /")
    found = []
    for kind in [".chart", ".experiment", ".lesson", ".highlight"]:
        block = page.locator(f"main > {kind}").first
        block.evaluate(TURN_TO)
        expect(block).to_be_visible()
        found += violations(page)
    page.keyboard.press("o")
    assert found + violations(page) == []


def test_the_first_tab_offers_to_skip_to_the_text(open_still, richest):
    page = open_still(richest)
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)
