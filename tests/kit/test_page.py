"""Experiments in a real browser: each kind of control, links, failures and downloads."""

import csv
import re
from html import unescape

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

WIDE = {"viewport": {"width": 1280, "height": 1400}}


class Echo:
    """The experiment that shows each setting as Python received it."""

    def __init__(self, page):
        self.page = page
        self.figure = page.locator("#experiment-every_control")
        expect(self.figure).to_have_attribute("data-state", "live")

    def shows(self, **values):
        for name, value in values.items():
            expect(self.figure.locator(f"[data-value={name}]")).to_have_text(repr(value))
        expect(self.figure).to_have_attribute("data-state", "live")

    def button(self, name):
        return self.figure.get_by_role("button", name=name)

    def place(self, panel, x, y):
        """Where on the screen a plot has the point (x, y), read from its own clip rectangle."""
        plot = self.figure.locator(".plot").nth(panel)
        plot.scroll_into_view_if_needed()
        corner = plot.bounding_box()
        left, top, width, height = (
            float(plot.locator("clipPath rect").get_attribute(side)) for side in ("x", "y", "width", "height")
        )
        return corner["x"] + left + width * x / 10, corner["y"] + top + 1 + (height - 2) * (1 - y / 10)

    def drag(self, panel, start, end):
        self.page.mouse.move(*self.place(panel, *start))
        self.page.mouse.down()
        self.page.mouse.move(*self.place(panel, *end), steps=12)
        self.page.mouse.up()

    def saved(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path()


@pytest.fixture(scope="module")
def shared_page(open_shared_page, kit_url):
    return open_shared_page(kit_url, **WIDE)


@pytest.fixture
def echo(shared_page):
    shared_page.keyboard.press("Escape")
    echo = Echo(shared_page)
    echo.button("Reset").click()
    return echo


@pytest.mark.parametrize(
    ("name", "low", "high"), [("height", 0.0, 10.0), ("rate", 0.001, 10.0), ("count", 1, 9), ("dose", 0, 0.1)]
)
def test_a_slider_reaches_both_ends(echo, name, low, high):
    slider = echo.figure.get_by_role("slider", name=name)
    slider.press("Home")
    echo.shows(**{name: low})
    slider.press("End")
    echo.shows(**{name: high})


def test_arrow_keys_get_a_log_slider_past_values_that_round_alike(echo):
    for _ in range(3):
        echo.figure.get_by_role("slider", name="rate").press("ArrowRight")
    echo.shows(rate=0.11)


def test_choices_and_toggles(echo):
    echo.figure.get_by_role("radio", name="square").check()
    echo.figure.get_by_role("combobox").select_option("d")
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.figure.get_by_role("checkbox", name="Pea").check()
    echo.shows(shape="square", letter="d", flag=True, ticks=("p", "q"))


def test_snapshots_keep_the_latest_settings(echo):
    for key in "ArrowRight", "Home", "End":
        echo.figure.get_by_role("slider", name="height").press(key)
        echo.button("Pin").click()
    echo.shows(pins=({"height": 0.0, "spot": (2.0, 2.0)}, {"height": 10.0, "spot": (2.0, 2.0)}))
    echo.button("Clear").click()
    echo.shows(pins=())


def test_a_seed_is_drawn_or_typed(echo):
    echo.button("New data").click()
    expect(echo.figure.locator("[data-value=seed]")).not_to_have_text("0")
    echo.figure.get_by_role("spinbutton").fill("42")
    echo.page.keyboard.press("Enter")
    echo.shows(seed=42)


def test_buttons_log_presses_lock_and_are_recorded(echo):
    for name in "Often", "Once", "Often":
        echo.button(name).click()
    echo.shows(presses=("often", "once", "often"), remembered=1)
    expect(echo.button("Once")).to_be_disabled()
    echo.figure.get_by_role("slider", name="count").press("End")
    echo.shows(presses=(), remembered=1)


def test_a_timeline_steps_and_plays_to_its_end(echo):
    for _ in range(3):
        echo.button("One step").click()
    echo.shows(time=2)
    echo.button("Play").click()
    echo.shows(time=20)
    expect(echo.button("Play")).to_be_visible()


def test_handles_follow_the_mouse_and_the_keyboard_and_stop_at_the_edge(echo):
    echo.drag(0, (2, 2), (11, -1))
    echo.shows(spot=(10.0, 0.0))
    echo.figure.locator("[data-handle=spot]").press("Shift+ArrowUp")
    echo.shows(spot=(10.0, 1.0))
    echo.drag(1, (5, 5), (1, 8))
    echo.shows(height=8.0)
    expect(echo.figure.get_by_role("slider", name="height")).to_have_value("8")
    echo.page.mouse.click(*echo.place(1, 9, 3))
    echo.shows(height=3.0)


def test_a_pen_draws_up_to_its_limit(echo):
    echo.drag(2, (1, 1), (11, 11))
    expect(echo.figure.locator("[data-value=ink]")).to_have_text(re.compile(r"^\((\([^()]+\)(, )?){5}\)$"))
    echo.button("Erase").click()
    echo.button("Draw ink").press("Enter")
    echo.shows(ink=((10.0, 10.0),))  # the cursor waits where the stroke ended


def test_a_locked_handle_and_a_locked_pen_do_nothing(echo):
    echo.figure.get_by_role("combobox").select_option("e")
    echo.shows(letter="e")
    echo.drag(0, (2, 2), (8, 8))
    echo.page.mouse.click(*echo.place(0, 9, 3))
    echo.figure.locator("[data-handle=spot]").press("ArrowUp")
    echo.drag(2, (1, 1), (9, 9))
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.shows(flag=True, spot=(2.0, 2.0), ink=())
    expect(echo.figure.locator("[data-handle=spot]")).to_be_disabled()


def test_a_seed_can_be_typed_while_a_timeline_plays(echo):
    seed, time = echo.figure.get_by_role("spinbutton"), echo.figure.locator("[data-value=time]")
    echo.button("Play").evaluate(
        "(play, seed) => { play.click(); seed.focus(); seed.value = 42 }", seed.element_handle()
    )
    expect(echo.button("Play")).to_be_visible()
    expect(time).to_have_text("20")
    assert seed.input_value() == "42"
    seed.press("Backspace")
    seed.press("Enter")
    echo.shows(seed=4)


def test_on_a_slide_the_arrows_move_a_handle_and_read_a_plot_that_was_tabbed_to(open_page, kit_url):
    echo = Echo(open_page(kit_url + "#experiment-every_control"))
    echo.page.click("#ui-present-button")
    expect(echo.figure).to_have_class(re.compile("fill"))
    echo.button("Full screen").press("Tab")
    echo.page.keyboard.press("ArrowLeft")
    expect(echo.figure.locator(".probe").first).to_have_text("fixedacross 5up 7.25")
    echo.page.keyboard.press("Tab")
    echo.page.keyboard.press("Shift+ArrowUp")
    echo.shows(spot=(2.0, 3.0))


def test_only_changed_marks_are_drawn_again(echo):
    echo.shows(spot=(2.0, 2.0))
    echo.figure.locator("svg.plot").first.evaluate("""plot => {
        window.touched = new Set();
        const note = ({ type, target }) => touched.add(`${type} ${target.closest("g")?.dataset.mark}`);
        const watcher = new MutationObserver((changes) => changes.forEach(note));
        for (const group of plot.querySelectorAll(":scope > g")) {
            watcher.observe(group, { subtree: true, childList: true, attributes: true });
        }
    }""")
    echo.figure.locator("[data-handle=spot]").press("ArrowUp")
    echo.shows(spot=(2.0, 2.1))
    assert echo.figure.evaluate("() => [...touched]") == ["attributes dots"]


def test_a_phrase_sets_controls_and_the_prose_follows(echo):
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.page.get_by_role("link", name="Try eight").click()
    echo.shows(height=8.0, flag=False)
    expect(echo.page.locator("[data-quote]").first).to_have_text("16.0")


def test_the_prose_keeps_following_a_run_that_the_reader_has_scrolled_away_from(open_page, kit_url):
    page = open_page(kit_url)
    quote = page.locator("[data-quote]").last
    page.locator("#experiment-far").get_by_role("radio", name="endless").check()
    expect(quote).not_to_have_text("0")
    page.get_by_role("checkbox", name="flag").check()
    Echo(page).shows(flag=True)
    for _ in range(3):
        expect(quote).not_to_have_text(quote.inner_text())


def test_a_widgets_words_stay_text_and_a_result_is_announced(echo):
    echo.figure.get_by_role("slider", name="count").press("End")
    expect(echo.figure.locator(".verdict")).to_have_text("<i>9</i> it is")
    expect(echo.page.locator(".experiment-voice")).to_contain_text(
        re.compile("Every <b>control</b>.*<i>9</i>")
    )


def test_read_outs_keep_up_after_a_translator_has_swapped_their_texts(echo):
    echo.figure.locator("[data-value=flag]").evaluate("it => it.innerHTML = '<font>faux</font>'")
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.shows(flag=True)


def test_values_show_on_hover_and_on_focus(echo):
    probe = echo.figure.locator(".probe").first
    echo.shows(spot=(2.0, 2.0))
    echo.page.mouse.move(*echo.place(0, 5.1, 7))
    expect(probe).to_have_text("fixedacross 5up 7.25")
    echo.button("Full screen").press("Tab")
    expect(probe).to_have_text("fixedacross 10up 9")
    echo.page.keyboard.press("ArrowLeft")
    expect(probe).to_have_text("fixedacross 5up 7.25")


def test_source_data_image_and_files(echo):
    echo.shows(count=3)
    assert echo.saved("Notes").read_text(encoding="utf-8") == "count 3\n"
    echo.button("Look inside").click()
    expect(echo.figure.locator("dialog")).to_contain_text("def every_control(")
    rows = list(csv.reader(echo.saved("CSV").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[:3] == [
        ["1", "", "across", "up"],
        ["1", "fixed", "0.0", "1.0"],
        ["1", "fixed", "5.0", "7.25"],
    ]
    picture = imread(echo.saved("PNG"), format="png")
    assert picture.shape[1] > 2000
    assert (picture[..., 0] < 0.3).mean() > 0.001


def test_a_file_asked_for_in_the_preview_comes_once_python_has_started(open_page, kit_url):
    page = open_page(kit_url, **WIDE)
    page.add_init_script("addEventListener('load', () => document.querySelector('[data-file]').click())")
    with page.expect_download() as download:
        page.reload()
    assert download.value.path().read_text(encoding="utf-8") == "count 3\n"


def test_a_file_can_be_saved_after_python_was_replaced(open_page, kit_url):
    echo = Echo(open_page(kit_url, **WIDE))
    echo.page.clock.install()
    troubled = echo.page.locator("#experiment-troubled")
    with echo.page.expect_console_message(lambda message: "hanging" in message.text):
        troubled.get_by_role("radio", name="hangs").check()
    echo.page.clock.fast_forward(31_000)
    expect(troubled).to_have_attribute("data-state", "error")
    assert echo.saved("Notes").read_text(encoding="utf-8") == "count 3\n"


def test_a_file_that_cannot_be_made_says_why(echo):
    echo.shows(count=3)
    echo.button("Notes").evaluate(
        "it => { it.dataset.file = 'gone'; it.click(); it.dataset.file = 'notes.txt' }"
    )
    expect(echo.figure.get_by_role("alert")).to_contain_text("no file named gone")
    echo.button("Try again").click()
    echo.shows(count=3)


def test_the_search_keys_do_nothing_in_an_embedded_experiment(open_page, kit_url):
    echo = Echo(open_page(kit_url + "?embed=every_control", **WIDE))
    for key in "/", "Control+k":
        echo.page.keyboard.press(key)
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.shows(flag=True)


def test_full_screen(echo):
    before = echo.figure.locator(".plot").first.get_attribute("viewBox")
    echo.button("Full screen").click()
    expect(echo.page.locator(".experiment:fullscreen .plot").first).not_to_have_attribute("viewBox", before)
    echo.button("Full screen").click()
    expect(echo.page.locator(":fullscreen")).to_have_count(0)


def test_a_shared_link_and_an_iframe_open_the_same_state(echo, open_page):
    echo.drag(0, (2, 2), (11, 11))
    echo.button("Often").click()
    echo.button("Pin").click()
    echo.figure.get_by_role("radio", name="square").check()
    expect(echo.page).to_have_url(re.compile(r"v=1.*every_control\.shape=square"))
    echo.button("Share").click()
    expect(echo.figure.get_by_role("img", name="QR code")).to_be_visible()
    link, iframe = (field.input_value() for field in echo.figure.locator("dialog input").all())
    embedded = unescape(re.search(r'src="([^"]+)"', iframe)[1])
    assert embedded == link.replace("#experiment-", "&embed=")

    alone = Echo(open_page(embedded, viewport={"width": 900, "height": 700}))
    alone.shows(spot=(10.0, 10.0), presses=("often",), shape="square")
    alone.shows(pins=({"height": 5.0, "spot": (10.0, 10.0)},))
    expect(alone.page.get_by_role("heading")).to_have_count(0)
    assert alone.figure.bounding_box() == {"x": 0, "y": 0, "width": 900, "height": 700}


def test_a_version_1_link_opens_and_what_is_garbled_in_it_is_dropped(open_page, kit_url):
    sound = "height=7.5&flag=true&ink=1_2_3.5_4&presses=often*once&dose=0.1&seed=12"
    garbled = (
        "rate=1e9&count=2.5&time=&shape=<img src=x onerror=alert(1)>&letter=__proto__&spot=1_99&history=1"
    )
    query = "".join(f"&every_control.{pair}" for pair in f"{sound}&{garbled}".split("&"))
    echo = Echo(open_page(f"{kit_url}?v=1{query}&embed=%22%3E"))
    echo.shows(
        height=7.5, flag=True, ink=((1.0, 2.0), (3.5, 4.0)), presses=("often", "once"), dose=0.1, seed=12
    )
    echo.shows(rate=0.1, count=3, time=20, shape="round", letter="a", spot=(2.0, 2.0))


def test_a_long_run_streams_shares_the_worker_and_is_replaced(echo):
    troubled = echo.page.locator("#experiment-troubled")
    troubled.get_by_role("radio", name="endless").check()
    step = troubled.locator("[data-value=step]")
    for _ in range(2):
        expect(step).not_to_have_text(step.inner_text())
    expect(troubled).to_have_attribute("data-state", "running")
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.shows(flag=True)
    troubled.get_by_role("radio", name="fine").check()
    expect(troubled).to_have_attribute("data-state", "live")
    expect(step).to_have_text("0")


def test_a_widget_that_hangs_is_stopped_and_a_setting_that_waited_behind_it_is_run(open_page, kit_url):
    echo = Echo(open_page(kit_url, **WIDE))
    echo.page.clock.install()
    troubled = echo.page.locator("#experiment-troubled")
    with echo.page.expect_console_message(lambda message: "hanging" in message.text):
        troubled.get_by_role("radio", name="hangs").check()
    echo.page.clock.fast_forward(10_000)
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.page.clock.fast_forward(21_000)
    expect(troubled.get_by_role("alert")).to_contain_text("no result for 30 seconds")
    echo.shows(flag=True)


def test_a_widget_that_raises_shows_the_cause_and_recovers(echo):
    troubled = echo.page.locator("#experiment-troubled")
    troubled.get_by_role("radio", name="raises").check()
    expect(troubled.get_by_role("alert")).to_contain_text("the gradient is missing")
    troubled.get_by_role("button", name="Try again").click()
    expect(troubled).to_have_attribute("data-state", "error")
    echo.figure.get_by_role("checkbox", name="flag").check()
    echo.shows(flag=True)
    troubled.get_by_role("radio", name="fine").check()
    expect(troubled).to_have_attribute("data-state", "live")
    expect(troubled.get_by_role("alert")).to_have_count(0)


def test_an_experiment_waits_until_it_nears_the_screen_and_then_moves_nothing(echo):
    far = echo.page.locator("#experiment-far")
    expect(far).to_have_attribute("data-state", "preview")
    expect(far.get_by_text("Preview")).to_be_visible()
    height = far.bounding_box()["height"]
    far.scroll_into_view_if_needed()
    expect(far).to_have_attribute("data-state", "live")
    assert far.bounding_box()["height"] == height


def test_a_finger_drags_a_handle_without_scrolling_and_scrolls_elsewhere(open_page, kit_url):
    page = open_page(kit_url, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    echo, screen = Echo(page), page.context.new_cdp_session(page)

    def swipe(start, end):
        (x, y), (to_x, to_y) = echo.place(0, *start), echo.place(0, *end)
        points = [{"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8} for step in range(9)]
        before = page.evaluate("scrollY")
        for index, point in enumerate(points):
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if index else "touchStart", "touchPoints": [point]},
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return before

    before = swipe((2, 2), (-1, 12))
    echo.shows(spot=(0.0, 10.0))
    assert page.evaluate("scrollY") == before
    page.wait_for_function("before => scrollY > before", arg=swipe((7, 1), (7, 9)))
    echo.shows(spot=(0.0, 10.0))
