import re
import uuid
from pathlib import Path

import numpy as np
import pytest
from lxml import etree
from matplotlib.image import imread

from livechalk import kit
from livechalk.experiments import previews
from livechalk.experiments.drawing import fonts
from livechalk.experiments.drawing.inline import inline_svg
from livechalk.experiments.drawing.slide import slide
from livechalk.experiments.drawing.ticks import ticks_of
from livechalk.experiments.export import export
from livechalk.experiments.rendering import shown
from livechalk.kit.words import translate
from livechalk.problems import Refusal

GRID = np.linspace(0, 1, 5)
LINE = "```widget line\n```\n\n```widget line\nid: other\n```\n"


def described(*panels, **more):
    return translate(kit.Frame(*panels, **more).describe(), {})


def drawn(*layers, **options):
    return inline_svg(described(kit.Plot(*layers, **options))["panels"][0], 480, 290, "it")


def every_layer(values):
    field = np.outer(values, np.ones(5))
    return [
        kit.Heat(GRID, GRID, field),
        kit.Contours(GRID, GRID, field),
        kit.Band(GRID, 0 * GRID, values),
        kit.Bars(GRID, values, width=0.1),
        kit.Line(GRID, values, label="$a_$ <b> 損失", colour="train"),
        kit.Dots(GRID, values, colour="test"),
        kit.Arrows(GRID, GRID, values, values),
        kit.Handle("start", GRID, values),
    ]


def test_a_preview_takes_its_look_from_the_page_and_is_always_the_same():
    svg = drawn(*every_layer(GRID))
    assert svg == drawn(*every_layer(GRID))
    root = etree.fromstring(svg)
    assert root.get("viewBox") == "0 0 480 290" and "width" not in root.attrib
    assert "$a_$ <b> 損失" in [text.text for text in root.iter("text")]
    assert "var(--data-train)" in svg and not re.search(r"#[0-9a-f]{6}|font-family|<style|http", svg)
    assert set(root.xpath("//@id")) == set(re.findall(r'#(it-\d+)[")]', svg))


def test_values_are_drawn_at_their_ticks_inside_the_clip():
    root = etree.fromstring(
        drawn(kit.Dots([4], [10]), x=kit.Axis("", 0, 10), y=kit.Axis("", 1, 1000, log=True))
    )
    x, y = (float(root.find(".//use").get(name)) for name in "xy")
    assert float(root.xpath("//text[.='4']/@x")[0]) == x
    assert float(root.xpath("//text[.='10'][contains(@style, 'end')]/@y")[0]) == pytest.approx(
        y + 3.9, abs=0.2
    )
    clip = {name: float(value) for name, value in root.find(".//clipPath/rect").items()}
    assert 0 < x - clip["x"] < clip["width"] and 0 < y - clip["y"] < clip["height"]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("values", [[np.nan] * 5, [0, 1, 1e300, np.inf, -np.inf], [0] * 5])
def test_wild_values_draw(values, log):
    with np.errstate(all="ignore"):
        svg = drawn(*every_layer(np.array(values)), kit.Line([], []), kit.Dots([], []), y=kit.Axis(log=log))
    assert not re.search("nan|inf", " ".join(etree.fromstring(svg).xpath("//@d | //@x | //@y")))


@pytest.mark.parametrize(
    ("axis", "labels"),
    [
        (kit.Axis("", -0.3, 0.7), "−0.2 0 0.2 0.4 0.6"),
        (kit.Axis("", 0, 1, percent=True), "0% 20% 40% 60% 80% 100%"),
        (kit.Axis("", 0, 5e5), "0 10⁵ 2×10⁵ 3×10⁵ 4×10⁵ 5×10⁵"),
        (kit.Axis("", 1e-7, 100, log=True), "10⁻⁶ 10⁻⁴ 0.01 1 100"),
        (kit.Axis("", 1, 100, log=True), "1 2 10 20 100"),
    ],
)
def test_ticks(axis, labels):
    description = described(kit.Plot(x=axis))["panels"][0]["axes"]["x"]
    assert " ".join(text for _, text in ticks_of(description, 5)) == labels


def test_previews_are_drawn_to_the_frames_layout():
    page = shown("it", described(*[kit.Plot()] * 4, layout=([3, 1], [2, 1])))
    sizes = np.array(
        [etree.fromstring(it["body"]).get("viewBox").split()[2:] for it in page["panels"]], float
    )
    assert sizes[0, 0] == sizes[2, 0] == pytest.approx(3 * sizes[1, 0], abs=3)
    assert sizes[0, 1] == sizes[1, 1] > 2 * sizes[2, 1]
    assert "3fr" in page["layout"]


def test_figures_are_exported_whole_at_the_given_settings(course, parse, tmp_path):
    options = {"experiment": "other", "settings": ["slope=3"]}
    (path,) = export(parse(zh=LINE), course.course_folder, course, tmp_path, **options)
    assert path == tmp_path / "zh-TW" / "talk-other.svg"
    assert {"一條直線", "中點", "高度: 6.00", "6.00", "上升 3.0。"} <= set(
        etree.parse(path).getroot().itertext()
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"experiment": "othre"}, "did you mean 'other'"),
        ({"experiment": "line", "settings": ["slope=9"]}, "from -5 to 5"),
        ({"settings": ["slope=1"]}, "name it"),
    ],
)
def test_a_wrong_export_writes_nothing(course, parse, tmp_path, options, message):
    with pytest.raises(Refusal, match=message):
        export(parse(en=LINE), course.course_folder, course, tmp_path, **options)
    assert not list(tmp_path.iterdir())


def test_pictures_are_in_the_light_colours(tmp_path):
    frame = described(kit.Plot(kit.Line([0, 1], [0, 1], colour="danger", width=9)), kit.Text("word " * 60))
    assert slide("Title", frame, "pdf").startswith(b"%PDF")
    (tmp_path / "a.png").write_bytes(slide("Title", frame, "png"))
    red, green, _, _ = imread(tmp_path / "a.png").T
    assert green[0, 0] == 1 and ((red > 0.6) & (green < 0.3)).sum() > 1000


def test_a_missing_font_is_named(monkeypatch):
    monkeypatch.setattr(fonts, "CHINESE_FONTS", [])
    with pytest.raises(Refusal, match="install Noto Sans CJK TC"):
        slide("學習率", described(), "png")
    assert "學習率" in slide("學習率", described(), "svg").decode()


def test_a_preview_is_drawn_again_when_the_kit_changes(monkeypatch):
    [panel] = described(kit.Plot(kit.Line(GRID, GRID)))["panels"]
    previews.preview(panel, (300, 200), "it")
    read, edit = Path.read_bytes, f"# {uuid.uuid4()}".encode()
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + edit * path.match("kit/scales.py"))
    monkeypatch.setattr(previews, "_drawing_version", previews._drawing_version.__wrapped__)
    monkeypatch.setattr(previews, "inline_svg", lambda *_: "drawn again")
    assert previews.preview(panel, (300, 200), "it") == "drawn again"
