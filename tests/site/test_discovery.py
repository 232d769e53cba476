"""Which files become which pages."""

import pytest

from livechalk.site.languages import judge_language


def pages(site):
    return sorted(path.parent.relative_to(site).as_posix() for path in site.glob("*/*/index.html"))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The word 學習率 means learning rate, as we shall see in the next part of this course.", "en"),
        (
            "把 learning rate 調低，再看 training loss。\n```\nfor step in range(steps): train(model)\n```",
            "zh-TW",
        ),
        ("学习率太大时，训练会发散。", "zh-CN"),
        ("学習率が大きすぎると発散します。", "ja"),
        ("학습률이 너무 큽니다", "ko"),
        ("", "en"),
    ],
)
def test_language_is_judged_from_prose(text, language):
    assert judge_language(text) == language


def test_a_lone_file_needs_no_settings_and_shows_no_switch(built, page_of):
    site = built({"lectures/第一 講.md": "# 梯度下降\n\n學習率太大就會發散。", "lectures/node.js.md": "筆記"})
    assert pages(site) == ["zh-TW/node.js", "zh-TW/第一 講"]
    page = page_of(site, "zh-TW/第一 講")
    assert page.get("lang") == "zh-TW"
    assert not page.cssselect("a[hreflang]")


def test_settings_give_titles_languages_and_order(built, page_of):
    settings = '\ufefflanguages = ["zh_tw", "en"]\r\norder = ["z", "planned"]\r\n'
    settings += '[title]\r\nen = "<A>"\r\nzh-TW = "課"'
    lectures = {f"lectures/{name}.md": "Text" for name in ["week10", "week2", "z", "z.en"]}
    site = built({"course.toml": settings, **lectures})
    home = page_of(site, "en")
    assert (home.findtext(".//title"), page_of(site, "zh-TW").findtext(".//title")) == ("<A>", "課")
    links = dict.fromkeys(link.get("href") for link in home.cssselect("main a[href]"))
    assert list(links) == ["../en/z/", "../zh-TW/week2/", "../zh-TW/week10/"]


def test_drafts_and_their_images_stay_out(built, snapshot):
    draft = "---\ndraft: true\n---\nZanzibar ![](exam.png) $\\broken$"
    site = built({"lectures/a.md": "Text", "lectures/b.fr.md": draft, "lectures/exam.png": "Zanzibar"})
    assert pages(site) == ["en/a"]
    assert not (site / "fr").exists()
    assert not any(b"Zanzibar" in content for content in snapshot(site).values())


@pytest.mark.parametrize("twins", [("a", "a.en"), ("Intro", "intro"), ("caf\u00e9", "cafe\u0301")])
def test_two_files_with_one_address(make_course, mistakes, twins):
    course = make_course({f"lectures/{name}.md": "Text" for name in twins})
    if len(list((course / "lectures").iterdir())) == 1:
        pytest.skip("this disk cannot hold both")
    [mistake] = mistakes(course)
    assert "have the same address" in mistake


def test_mistakes_in_the_settings(mistakes):
    settings = 'titel = "A"\nlanguages = "en"\norder = ["intor"]'
    assert mistakes({"course.toml": settings, "lectures/intro.md": "Text"}) == [
        "course.toml:1: 'titel' is not a setting; did you mean 'title'?",
        """course.toml:2: 'languages' must be a list, such as ["first", "second"]""",
        "course.toml:3: there is no lecture 'intor'; did you mean 'intro'?",
    ]
    [mistake] = mistakes({"course.toml": "\ntitle = A", "lectures/intro.md": "Text"})
    assert mistake.startswith("course.toml:2: this is not valid TOML")


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ('title = "A video"\nid = 3', 2),
        ('summary = "No title"\n\n[title]\nen = 3', 3),
        ('summary = "No title"\ntitle.en = 3', 2),
        ('title = "intor"\norder = [\n  "a-mentor-intor",\n  "intor.md",\n]', 4),
    ],
)
def test_a_mistake_in_the_settings_is_at_its_own_line(mistakes, settings, line):
    found = mistakes({"course.toml": settings, "lectures/intro.md": "Text"})
    assert found[-1].startswith(f"course.toml:{line}: ")


def test_a_language_without_lectures_can_be_searched(built):
    site = built({"course.toml": 'languages = ["en", "zh-TW"]', "lectures/a.md": "Text"})
    assert (site / "zh-TW/search.json").read_bytes() == (site / "en/search.json").read_bytes()


def test_only_knows_the_questions_of_the_other_lectures(built):
    questions = "::: think #one\nWhy?\nAnswer: So.\n:::\n\n::: think two\nHow?\nAnswer: So.\n:::"
    built({"lectures/a.md": "[](b.md#one) [](b.md#two)", "lectures/b.md": questions}, "--only", "a")


def test_only_builds_one_lecture_and_checks_its_links_to_the_rest(built, make_course, livechalk):
    others = {"lectures/b.md": "## Here\n\n$\\broken$\n\n```widget depth\n```"}
    links = "[](b.md#here) [](b.md#experiment-depth) [](unwritten.md)"
    assert pages(built({"lectures/a.md": links, **others}, "--only", "a")) == ["en/a"]
    course = make_course({"lectures/a.md": "[x](b.md#hear)", **others})
    assert "did you mean '#here'?" in livechalk("check", "--source", course, "--only", "a").err


def test_markdown_in_sub_folders_is_left_out_but_not_silently(make_course, livechalk):
    course = make_course({"lectures/a.md": "A", "lectures/answers/b.md": "B", "lectures/c.md.txt": "C"})
    said = livechalk("--source", course).out
    assert "such as lectures/answers/b.md" in said and "lectures/c.md.txt; rename it" in said
    assert pages(course / "site") == ["en/a"]


def test_a_folder_without_lectures(livechalk, tmp_path):
    outcome = livechalk("--source", tmp_path)
    assert outcome.status == 1
    assert "no lectures folder" in outcome.err
    assert not list(tmp_path.iterdir())


def test_templates_and_styles_can_be_overridden(built, page_of, snapshot):
    template = '{% extends "stock/home.html" %}{% block content %}<main>Mine</main>{% endblock %}'
    site = built({"lectures/a.md": "A", "templates/home.html": template, "static/styles/my.css": ".zebra{}"})
    home = page_of(site, "en")
    assert home.findtext(".//main") == "Mine"
    assert ".zebra" in (site / "en" / home.cssselect("link[rel=stylesheet]")[-1].get("href")).read_text(
        "utf-8"
    )


@pytest.mark.parametrize("fault", ["{{ unknown }}", "{% if %}"])
def test_a_mistake_in_a_template(mistakes, fault):
    [mistake] = mistakes({"lectures/a.md": "A", "templates/home.html": f"\n{fault}"})
    assert mistake.startswith("templates/home.html:2: this template fails")


def test_a_language_in_words_and_an_address_that_the_site_uses(mistakes):
    language, address = mistakes(
        {"lectures/a.md": "---\nlanguage: 1\nlang: Chinese\n---", "lectures/index.html.md": ""}
    )
    assert language.startswith("lectures/a.md:3: front matter 'lang': 'Chinese' is not a language tag")
    assert address.startswith("lectures/index.html.md:1: the site itself uses the address")
