"""Progress that is kept, moved and refused."""

import json

import pytest
from playwright.sync_api import expect

STORED = "Object.entries(localStorage).filter(([name]) => name.startsWith('livechalk:'))"


@pytest.fixture(scope="module")
def tour(tour, host):
    """Progress needs no Python, and every page would spend seconds starting it."""
    return host(tour.folder, withheld=["*/worker-*"])


@pytest.fixture
def page(open_page, tour):
    """The English lecture, with its first question answered."""
    page = open_page(tour.url + "en/tour/")
    answer(page)
    return page


def answer(page):
    page.locator("#deeper [value=optimization]").check()
    page.keyboard.press("Enter")
    expect(page.locator("#deeper .lesson-done")).to_be_visible()


def upload(page, content):
    page.locator("#progress [type=file]").set_input_files(
        {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    )
    return page.locator("#progress [role=status]")


def test_tabs_in_two_languages_share_answers_though_the_options_are_reordered(page, tour):
    other = page.context.new_page()
    other.goto(tour.url + "zh-TW/tour/")
    expect(other.get_by_label("最佳化失敗")).to_be_checked()
    other.locator("#splits textarea").fill("草稿")
    expect(page.locator("#splits textarea")).to_have_value("草稿")
    expect(page.locator("#deeper .lesson-done")).to_be_visible()


def test_a_course_in_another_folder_of_the_host_has_its_own_progress(page, tour):
    page.route("**/copy/**", lambda route: route.continue_(url=route.request.url.replace("/copy/", "/")))
    page.goto(tour.url + "copy/en/")
    expect(page.locator(".progress-count")).to_have_text("0 of 9 tasks done")


def test_the_home_page_counts_exports_resets_and_imports(page, tour):
    record = {"id": "game", "key": "case", "value": {"named": [1, 2]}}
    page.evaluate("(detail) => dispatchEvent(new CustomEvent('experiment-record', {detail}))", record)
    page.goto(tour.url + "en/")
    count = page.locator("[data-lecture=tour] .lecture-progress")
    expect(count).to_have_text("1 of 9 tasks done")
    assert page.get_by_role("link", name="Continue: Tour").get_attribute("href").endswith("/tour/#remedies")
    page.locator("#progress summary").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    exported = download.value.path().read_bytes()

    good = json.loads(exported)
    assert good["entries"]["experiment/game/case"]["value"] == record["value"]
    before = page.evaluate(STORED)
    broken = good["entries"] | {"lecture/tour/splits": {"at": 1, "value": {"answer": 3}}}
    for content, reason in [
        (exported[:-5], "damaged"),
        (json.dumps(good | {"version": 2}).encode(), "newer version"),
        (b"null", "damaged"),
        (json.dumps(good | {"course": "other"}).encode(), "another course"),
        (json.dumps(good | {"entries": broken}).encode(), "damaged"),
        (b" " * 5_000_001, "too large"),
    ]:
        expect(upload(page, content)).to_contain_text(reason)
        assert page.evaluate(STORED) == before

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset").click()
    expect(page.get_by_role("link", name="Start: Tour")).to_be_visible()
    assert page.evaluate(STORED) == []
    expect(upload(page, "\ufeff".encode() + exported)).to_contain_text("Imported")
    expect(count).to_have_text("1 of 9 tasks done")

    assert json.loads(page.evaluate(STORED)[0][1]) == good

    good["entries"]["lecture/tour/deeper"]["at"] -= 1
    good["entries"]["lecture/tour/deeper"]["value"]["done"] = False
    upload(page, b"")
    expect(upload(page, json.dumps(good).encode())).to_contain_text("Imported")
    expect(count).to_have_text("1 of 9 tasks done")


def test_an_import_keeps_answers_and_done_marks_that_later_dabbling_lacks(page, tour):
    page.locator("#splits textarea").fill("From the old laptop.")
    ((_, exported),) = page.evaluate(STORED)
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#deeper [value=overfit]").check()
    for text in ("x", ""):
        page.locator("#splits textarea").fill(text)
    page.goto(tour.url + "en/")
    expect(upload(page, exported.encode())).to_contain_text("Imported")
    page.goto(tour.url + "en/tour/")
    expect(page.locator("#splits textarea")).to_have_value("From the old laptop.")
    expect(page.locator("#deeper [value=overfit]")).to_be_checked()
    expect(page.locator("#deeper .lesson-done")).to_be_visible()


def write_code(page, code):
    page.locator("#descend").scroll_into_view_if_needed()
    page.locator("#descend").get_by_role("textbox").fill(code)


def imported(page, tour, text):
    """The stored values once `text` has been imported."""
    page.goto(tour.url + "en/")
    expect(upload(page, text.encode())).to_contain_text("Imported")
    return {key: it["value"] for key, it in json.loads(page.evaluate(STORED)[0][1])["entries"].items()}


def test_an_import_goes_by_when_the_answer_changed_not_by_a_later_hint(page, tour):
    write_code(page, "old = 1")
    ((name, old),) = page.evaluate(STORED)
    write_code(page, "new = 2")
    ((_, new),) = page.evaluate(STORED)
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, old])
    page.reload()
    page.locator("#descend [data-do=hint]").click()
    assert imported(page, tour, new)["lecture/tour/descend"]["answer"] == ["new = 2"]


def test_an_import_brings_the_news_that_the_same_answer_was_handed_in(page, tour):
    page.locator("#guess [value=twice]").check()
    ((name, picked),) = page.evaluate(STORED)
    page.keyboard.press("Enter")
    ((_, handed_in),) = page.evaluate(STORED)
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, picked])
    assert imported(page, tour, handed_in)["lecture/tour/guess"]["submitted"]


def test_an_emptied_editor_does_not_beat_imported_code(page, tour):
    write_code(page, "mine = 1")
    ((_, exported),) = page.evaluate(STORED)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    assert imported(page, tour, exported)["lecture/tour/descend"]["answer"] == ["mine = 1"]


def test_an_import_keeps_the_earlier_record_from_either_side(page, tour):
    def document(**times):
        entries = {f"experiment/game/{key}": {"at": at, "value": at} for key, at in times.items()}
        return json.dumps(json.loads(page.evaluate(STORED)[0][1]) | {"entries": entries})

    imported(page, tour, document(a=1, b=4))
    values = imported(page, tour, document(a=2, b=3))
    assert (values["experiment/game/a"], values["experiment/game/b"]) == (1, 3)


def test_data_from_a_newer_version_is_never_overwritten(page):
    ((name, text),) = page.evaluate(STORED)
    newer = json.dumps(json.loads(text) | {"version": 2})
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, newer])
    page.reload()
    answer(page)
    expect(page.locator("#deeper .lesson-warning")).to_contain_text("newer version")
    assert page.evaluate(STORED) == [[name, newer]]


def test_with_storage_blocked_the_page_works_and_says_so(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
    )
    page.reload()
    expect(page.locator("#deeper .lesson-warning")).to_contain_text("Nothing you enter is being saved")
    answer(page)
