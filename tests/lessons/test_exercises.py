"""Writing and running code in a browser."""

import pytest
from playwright.sync_api import expect

NOTICE_PRINTING = """() => {
    globalThis.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => globalThis.printed ||= data.printed === "迴圈");
        }
    };
}"""


@pytest.fixture(scope="module")
def task(open_shared_page, tour):
    page = open_shared_page(tour.url + "zh-TW/tour/")
    page.clock.install()
    page.evaluate(NOTICE_PRINTING)
    page.locator("#descend").scroll_into_view_if_needed()
    expect(page.locator("#descend").get_by_role("textbox")).to_be_visible()
    return page.locator("#descend")


def run(task, code):
    task.get_by_role("textbox").fill(code)
    task.page.keyboard.press("ControlOrMeta+Enter")
    return task.locator(".lesson-feedback")


def test_the_starter_fails_in_the_lectures_language(task):
    task.locator("[data-do=submit]").click()
    expect(task.locator(".lesson-feedback")).to_have_text("從 1 出發應該走到 0.8。")
    expect(task.locator(".lesson-solution")).to_be_hidden()


def test_an_error_marks_its_line(task):
    expect(run(task, "print('<b>hi</b>')\n1 / 0")).to_contain_text("第 2 行")
    expect(task.locator(".cm-blamed")).to_have_text("1 / 0")
    expect(task.locator(".exercise-output")).to_have_text("<b>hi</b>")


def test_an_endless_loop_is_stopped_by_hand_or_by_the_clock_and_spares_the_experiments(task):
    page, status = task.page, run(task, "print('迴圈', end='')\nwhile True: pass")
    expect(status).to_have_text("執行中…")
    page.wait_for_function("globalThis.printed")
    task.locator("[data-do=stop]").click()
    expect(status).to_contain_text("已停止")
    expect(task.locator(".exercise-output")).to_have_text("迴圈")
    page.locator("#guess input").first.check()
    page.keyboard.press("Enter")
    page.locator("[data-widget]").scroll_into_view_if_needed()
    expect(page.locator("[data-widget]")).to_have_attribute("data-state", "live")

    task.locator("[data-do=submit]").click()
    expect(status).to_have_text("執行中…")
    page.clock.fast_forward(10_000)
    expect(status).to_contain_text("無窮迴圈")
    expect(task.get_by_role("textbox")).to_contain_text("while True: pass")


@pytest.mark.parametrize("slip", ["np.mean = 3", "np.random.seed = 0", "import bisect; bisect.bisect = 1"])
def test_assigning_to_a_library_function_does_not_spoil_the_next_run(task, slip):
    expect(run(task, f"{slip}\n1 / 0")).to_contain_text("第 2 行")
    uses = "import bisect; np.mean([1]), np.random.seed(0), bisect.bisect([], 0)"
    status = run(task, f"{uses}\nstep = lambda w, gradient: w - RATE * gradient")
    expect(status).to_have_attribute("data-tone", "good")


def test_memory_is_limited(task):
    # Most of it at one stroke, or on a busy machine the time would run out first.
    code = "hoard = [bytes(420 * 2**20)]\nwhile True: hoard.append([1] * 1000)"
    expect(run(task, code)).to_contain_text("記憶體")


def test_a_solution_passes_draws_and_survives_reset_and_reload(task):
    code, editor = "step = lambda w, gradient: w - RATE * gradient", task.get_by_role("textbox")
    expect(run(task, code)).to_have_attribute("data-tone", "good")
    expect(task.locator(".exercise-figure .panels > *")).to_be_visible()
    task.page.once("dialog", lambda dialog: dialog.accept())
    task.locator("[data-do=clear]").click()
    expect(editor).to_contain_text("# change this")
    editor.press("ControlOrMeta+z")
    task.page.reload()
    task.scroll_into_view_if_needed()
    expect(editor).to_have_text(code)
    expect(task.locator(".lesson-done")).to_be_visible()


def test_undo_does_not_cross_between_the_slides_and_the_students_own_code(task):
    page, editor = task.page, task.get_by_role("textbox")
    editor.fill("mine = 1")
    for shown in "# change this", "mine = 1":
        page.evaluate("document.documentElement.classList.toggle('presenting')")
        expect(editor).to_contain_text(shown)
        editor.press("ControlOrMeta+z")
        assert shown in editor.text_content()


def test_tab_indents_but_never_traps(task):
    keyboard, editor = task.page.keyboard, task.get_by_role("textbox")
    task.locator(".exercise-given summary").first.focus()
    keyboard.press("Tab")
    expect(editor).to_be_focused()
    keyboard.press("Tab")
    expect(editor).not_to_be_focused()
    for key in ("Shift+Tab", "Home", "Tab"):
        keyboard.press(key)
    assert editor.text_content().startswith("    ")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(editor).not_to_be_focused()
