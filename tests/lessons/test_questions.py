"""Answering questions in a browser."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def shared_page(open_shared_page, tour):
    return open_shared_page(tour.url + "en/tour/", viewport={"width": 360, "height": 740})


@pytest.fixture
def page(shared_page):
    shared_page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage', {key: null}))")
    return shared_page


def press(task, name):
    task.get_by_role("button", name=name, exact=True).click()


def test_a_wrong_choice_explains_only_itself_and_a_right_one_all(page):
    task = page.locator("#deeper")
    explanations = task.locator(".lesson-why:visible")
    press(task, "Check")
    expect(task.get_by_role("status")).to_have_text("Pick an option first.")
    task.get_by_label("It overfits").check()
    expect(explanations).to_have_count(0)
    page.keyboard.press("Enter")
    expect(explanations).to_contain_text(["would make the training loss lower"])
    expect(explanations).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(task.get_by_role("status")).to_have_text("That’s right.")
    expect(explanations).to_have_count(3)
    press(task, "Start again")
    expect(task.locator(":checked, .secret:visible, .lesson-done:visible")).to_have_count(0)


def test_hints_come_one_at_a_time(page):
    task = page.locator("#deeper")
    for shown in (1, 2):
        press(task, "Hint")
        expect(task.locator(".lesson-hint:visible")).to_have_count(shown)
    expect(task.get_by_role("button", name="Hint")).to_be_disabled()


def test_multiple_choice_needs_exactly_the_right_options(page):
    task = page.locator("#remedies")
    for option, feedback in [
        ("More data", "more to pick"),
        ("Weight decay", "right."),
        ("More steps", "Not quite"),
    ]:
        task.get_by_label(option).check()
        press(task, "Check")
        expect(task.get_by_role("status")).to_contain_text(feedback)


def test_numbers_are_marked_unless_ambiguous(page):
    task = page.locator("#computed")
    for typed, tone in [("2,25", "plain"), ("3", "bad"), (" ２．２５", "good"), ("2.25 m²", "good")]:
        task.get_by_role("textbox").fill(typed)
        press(task, "Check")
        expect(task.get_by_role("status")).to_have_attribute("data-tone", tone)
        expect(task.locator(".lesson-expected")).to_be_visible(visible=tone == "good")


def test_sorting_points_out_what_is_misplaced(page):
    task = page.locator("#knobs")
    for item in task.get_by_role("radiogroup").all():
        item.get_by_label("Capacity").check()
    press(task, "Check")
    expect(task.get_by_role("status")).to_contain_text("2 of 3")
    expect(task.locator("[data-misplaced]")).to_contain_text("Momentum")
    task.locator("[data-misplaced]").get_by_label("Optimization").check()
    press(task, "Check")
    expect(task.get_by_text("More units draw more shapes.")).to_be_visible()


def test_an_activity_from_prediction_to_done_mark(page):
    guess, written, experiment = (
        page.locator("#guess"),
        page.locator("#splits"),
        page.locator("[data-widget]"),
    )
    guess.get_by_label("twice").check()
    expect(experiment).to_be_hidden()
    press(guess, "Record my prediction")
    expect(guess.get_by_label("four")).to_be_disabled()
    expect(guess.get_by_text("Both directions double.")).to_be_hidden()
    experiment.scroll_into_view_if_needed()
    expect(experiment).to_have_attribute("data-state", "live")
    page.wait_for_function("Object.values(localStorage).join().includes('experiment/square/side')")
    press(guess, "Compare with what happens")
    expect(guess.get_by_text("Both directions double.")).to_be_visible()

    press(written, "Save and compare")
    expect(written.get_by_text("Choosing by it")).to_be_hidden()
    written.get_by_role("textbox").fill("<b>It wears out.</b>")
    press(written, "Save and compare")
    expect(written.get_by_text("Choosing by it")).to_be_visible()
    expect(page.locator(".mastery")).to_contain_text("2 of 3 tasks done")
    page.get_by_label("Mark this activity as done").check()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()
    expect(page.get_by_label("Mark this activity as done")).to_be_checked()
    expect(written.get_by_role("textbox")).to_have_value("<b>It wears out.</b>")
    expect(experiment).to_be_visible()


def test_a_link_opens_its_experiment_and_no_more_of_the_locked_evidence(open_page, tour, host):
    page = open_page(host(tour.folder, withheld=["*/worker-*"]).url + "en/tour/#experiment-square")
    expect(page.locator("[data-widget]")).to_be_in_viewport()
    expect(page.get_by_text("The area grows faster")).to_be_hidden()
    page.get_by_role("link", name="繁體中文").click()
    expect(page.get_by_role("figure", name="正方形")).to_be_in_viewport()


def test_starting_again_asks_before_it_erases_writing(page):
    task = page.locator("#splits")
    task.get_by_role("textbox").fill("An hour of work.")
    press(task, "Save and compare")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(task, "Start again")
    expect(task.get_by_role("textbox")).to_have_value("An hour of work.")
    page.once("dialog", lambda dialog: dialog.accept())
    press(task, "Start again")
    expect(task.get_by_role("textbox")).to_have_value("")


def test_presenting_hides_stored_answers_and_leaves_them_alone(page):
    task = page.locator("#deeper")
    task.get_by_label("Optimization failed").check()
    press(task, "Check")
    page.evaluate("document.documentElement.classList.add('presenting')")
    expect(task.locator(":checked, .secret:visible, .lesson-done:visible")).to_have_count(0)
    press(task, "Show answer")
    expect(task.locator("[data-right] .lesson-why")).to_be_visible()
    task.get_by_label("It overfits").check()
    expect(page.locator(".evidence")).not_to_have_attribute("data-locked", "")
    page.evaluate("document.documentElement.classList.remove('presenting')")
    expect(task.get_by_label("Optimization failed")).to_be_checked()
    expect(page.locator(".evidence")).to_have_attribute("data-locked", "")


def test_an_answer_on_a_slide_says_it_is_not_saved_and_outlasts_a_slip_of_the_escape_key(page):
    toggle = "document.documentElement.classList.toggle('presenting')"
    field, warning = page.locator("#splits textarea"), page.locator("#splits .lesson-warning")
    page.evaluate(toggle)
    expect(warning).to_be_empty()
    field.fill("From the class.")
    expect(warning).to_contain_text("not saved")
    page.evaluate(toggle)
    expect(warning).to_be_empty()
    page.evaluate(toggle)
    expect(field).to_have_value("From the class.")
    page.evaluate(toggle)


def test_print_has_the_questions_and_evidence_but_no_answers(page):
    page.emulate_media(media="print")
    expect(page.get_by_text("The area grows faster")).to_be_visible()
    expect(page.get_by_text("It overfits")).to_be_visible()
    expect(page.locator("[data-secret]:visible, .lesson button:visible")).to_have_count(0)
    page.emulate_media(media="screen")


def test_without_javascript_answers_unfold(open_page, tour):
    page = open_page(tour.url + "en/tour/", java_script_enabled=False)
    expect(page.get_by_text("The area grows faster")).to_be_visible()
    expect(page.locator(".exercise-code")).to_contain_text("# change this")
    expect(page.locator(".lesson button:visible, [data-secret] > :not(summary):visible")).to_have_count(0)
    page.locator("#majority summary").click()
    expect(page.locator("#majority .lesson-expected")).to_be_visible()
