import json
import random
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from livechalk import lessons
from livechalk.folders import HOME
from livechalk.markup import parse
from livechalk.site.search import search_files, sections
from livechalk.theme import Theme


def search(page, query):
    """The pages that the results link to, as `LANGUAGE/SLUG/`."""
    page.fill("#ui-search-field", query)
    links = page.locator("#ui-search-results a").evaluate_all("links => links.map((link) => link.pathname)")
    return {"/".join(unquote(link).split("/")[-3:]) for link in links}


def open_search(page):
    page.keyboard.press("/")
    page.fill("#ui-search-field", "e")
    expect(page.locator("#ui-search-status")).not_to_be_empty()


@pytest.mark.parametrize(
    ("language", "terms"),
    [("en", ["learning rate", "Adam", "overfit"]), ("zh-TW", ["學習率", "鞍點", "Adam"])],
)
def test_finds_every_page_that_a_substring_match_finds(lectures, open_still, language, terms):
    prose = {
        path: [
            " ".join(text.split())
            for text in tree.xpath(
                "//main//*[self::p or self::li or self::h2 or self::h3 or self::td]/text()"
            )
            if not text.getparent().xpath(
                "ancestor::*[@data-secret or @data-locked or self::header or self::template]"
            )
        ]
        for path, tree in lectures.items()
        if path.startswith(language)
    }
    chance = random.Random(0)
    sentences = [text for texts in prose.values() for text in texts if len(text) > 20]
    snippets = [text[5 : 5 + chance.randint(2, 12)].strip() for text in chance.choices(sentences, k=20)]

    page = open_still(f"{language}/")
    open_search(page)
    for query in terms + snippets:
        expected = {path for path, texts in prose.items() if any(query in text for text in texts)}
        assert expected, query
        assert search(page, query) >= expected, query


def test_a_mixed_query_leads_by_keyboard_to_its_section(open_still):
    page = open_still("zh-TW/")
    open_search(page)
    assert search(page, "ＡＤＡＭ學習率") == search(page, "學習率 adam") != set()
    expect(page.locator("#ui-search-results mark").first).to_be_visible()
    target = page.locator("#ui-search-results a").nth(1).get_attribute("href")
    for key in ["ArrowDown", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    page.wait_for_url(target)
    expect(page.locator(":target" if urlsplit(target).fragment else "h1")).to_be_in_viewport()


def test_a_query_is_only_text(open_still):
    page = open_still("en/")
    open_search(page)
    assert search(page, "<img src=x> .* (((zqj") == set()
    expect(page.locator("#ui-search-status")).to_contain_text("Nothing found")
    page.keyboard.press("Escape")
    expect(page.locator("#ui-search")).to_be_hidden()


def test_a_missing_index_is_explained(site, host, open_page):
    page = open_page(host(site.folder, withheld=["*search.json"]).url + "en/")
    page.click("#ui-search-button")
    expect(page.locator("#ui-search-status")).to_contain_text("could not be loaded")


def test_sections_join_inline_text_and_leave_out_answers():
    markup = (
        '<p>學<em>習</em>率</p><h2 id="a">A <b>b</b></h2><p>one</p><p>two<span data-secret>no</span>!</p>'
    )
    assert sections(markup) == [("", "", "學習率"), ("a", "A b", "one two!")]


@pytest.mark.parametrize("tag", ["abbr", "code", "font", "ins", "kbd", "s", "small"])
def test_an_inline_tag_does_not_split_a_word(tag):
    assert sections(f"<p>學<{tag}>習</{tag}>率</p>") == [("", "", "學習率")]


def test_locked_evidence_is_not_given_away(python):
    text = "::: write guess\nWell?\nAnswer: No.\n:::\n\n::: evidence guess\nIt fell.\n:::\n\nAfterwards"
    lecture = parse(text.encode(), "a.md", "a", "en")
    lessons.apply([lecture], Theme(HOME), python)
    [(_, _, found)] = sections(lecture.markup(lecture.tree))
    assert "Well?" in found and "Afterwards" in found and "fell" not in found


def test_an_untranslated_lecture_is_in_every_index():
    versions = [("a", "en"), ("a", "zh-TW"), ("b c", "en")]
    lectures = [parse(b"# Title\n\nText", "x.md", slug, language) for slug, language in versions]
    files = search_files(lectures, ["en", "zh-TW"])
    assert [entry["url"] for entry in json.loads(files["zh-TW/search.json"])] == [
        "../zh-TW/a/",
        "../en/b%20c/",
    ]


def test_search_keeps_the_first_letters_and_stays_in_the_presentation(open_still, richest, lectures):
    heading = lectures[richest].cssselect("main > h2")[-1]
    page = open_still(richest + "?slide=1")
    expect(page.locator("#ui-slide-number")).to_contain_text("1 /")
    page.route("**/*.js", lambda _: None)
    page.keyboard.type("/" + heading.text_content())
    expect(page.locator("#ui-search-field")).to_have_value(heading.text_content())
    page.unroute("**/*.js")  # only now does the code for searching arrive
    page.click(f"#ui-search-results a[href='#{heading.get('id')}']")
    expect(page.locator("#ui-slide-section")).to_have_text(heading.text_content())
