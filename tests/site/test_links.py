"""Links, images and attachments, and an author's mistakes in them."""

from urllib.parse import unquote


def addresses(page):
    return [unquote(link.get("href")) for link in page.cssselect("main > p a")]


def test_links_lead_to_the_readers_language(built, page_of):
    links = (
        "[1](b.md) [2](b.en.md#part) [3](b.en.md#only-english) [4](第 二.md) [5](%E7%AC%AC%20%E4%BA%8C.md)"
    )
    site = built(
        {
            "lectures/a.zh-TW.md": f"{links} [6](a.en.md) [[b#Part]] [8](https://example.org/x.md)",
            "lectures/a.en.md": "# Title\n\n[top](#title)",
            "lectures/b.en.md": "## Part\n## Only English",
            "lectures/b.zh-TW.md": "## Part",
            "lectures/第 二.en.md": "Untranslated",
        }
    )
    assert addresses(page_of(site, "zh-TW/a")) == [
        "../../zh-TW/b/",
        "../../zh-TW/b/#part",
        "../../en/b/#only-english",
        "../../en/第 二/",
        "../../en/第 二/",
        "../../en/a/",
        "../../zh-TW/b/#part",
        "https://example.org/x.md",
    ]
    assert addresses(page_of(site, "en/a")) == ["#"]


def test_a_figures_links_lead_where_the_lectures_would(built, host, open_page):
    links = "Link('1', 'b#My Part'), Link('2', 'b.en#only-english'), Link('3', 'c')"
    site = built(
        {
            "widgets/pointer.py": "from livechalk.kit import *\n@widget\ndef pointer(seed: Seed = 0):\n"
            f"    return Frame(Text({links}, 'live' if seed else ''))",
            "lectures/a.zh-TW.md": "```widget pointer\n```\n\n[go](#pointer?seed=1)",
            "lectures/b.en.md": "## My Part\n## Only English",
            "lectures/b.zh-TW.md": "## My Part",
            "lectures/c.en.md": "Untranslated",
        }
    )
    url = host(site).url
    expected = [url + it for it in ("zh-TW/b/#my-part", "en/b/#only-english", "en/c/")]
    preview, live = open_page(url + "zh-TW/a/", java_script_enabled=False), open_page(url + "zh-TW/a/")
    live.wait_for_selector("[data-state=live]")
    live.click("a.setting")
    live.wait_for_selector(".panel p:text('live')")
    for page in preview, live:
        assert page.locator(".panel a").evaluate_all("links => links.map((it) => it.href)") == expected


def test_only_the_files_that_pages_use_are_published(built, page_of):
    text = "![](圖 1.png) ![](../art/cafe\u0301.png) ![[deep.png]] "
    text += "<video src='clip.mp4'></video> [p](p.pdf#page=2)"
    used = [
        "lectures/圖 1.png",
        "art/caf\u00e9.png",
        "art/more/deep.png",
        "lectures/clip.mp4",
        "lectures/p.pdf",
    ]
    site = built({"lectures/a.md": text, "lectures/unused.png": "", **{name: name for name in used}})
    links = page_of(site, "en/a").xpath("//main//@src | //main/p//@href")
    assert [(site / "en/a" / unquote(link).split("#")[0]).read_text("utf-8") for link in links] == used
    assert links[-1].endswith("#page=2")
    assert len(list(site.glob("files/*/*"))) == len(used)


def test_a_background_image_is_published_and_a_slash_leads_home(built, page_of):
    text = "[home](/)\n\n<div class='x' style=\"color: red; background: url('a b.png')\">Text</div>"
    site = built({"lectures/a.md": text, "lectures/a b.png": "image"})
    page = page_of(site, "en/a")
    assert addresses(page) == ["../"]
    image = page.cssselect("main .x")[0].get("style").split('"')[1]
    assert (site / "en/a" / unquote(image)).read_text("utf-8") == "image"


def test_links_to_a_draft_and_to_an_experiments_bare_name(mistakes):
    text = "[a](exam)\n\n[b](#baseline)\n```widget baseline\n```"
    draft, anchor = mistakes({"lectures/a.md": text, "lectures/exam.md": "---\ndraft: true\n---"})
    assert "is a draft" in draft and anchor.endswith("did you mean '#experiment-baseline'?")


def test_every_mistake_is_reported_once_in_one_run(make_course, livechalk):
    lines = [
        "![](Plot.png) ![](Plot.png)",
        "[x](secnd.md)",
        "[x](second.md#reslts)",
        "[x](draft.md)",
        "![](C:/Users/me/x.png)",
        "$\\frac{1$",
        "```widget dept\n```",
        "```widget pointer\n```",
        "::: number n\nHow many?\nAnswer: `{= nan}`\n:::",
        "::: qestion\n:::",
    ]
    course = make_course(
        {
            "lectures/a.md": "\n\n".join(lines),
            "lectures/images/plot.png": "",
            "widgets/pointer.py": "from livechalk.kit import *\n@widget\ndef pointer():\n"
            "    return Frame(Text(Link('here', 'second#results'), Link('there', 'second#gone')))",
            "static/styles/mine.css": "p { background: url(gone.png) }",
            "lectures/second.md": "## Results",
            "lectures/draft.md": "---\ndraft: true\n---",
            "lectures/old.md": "舊的筆記".encode("big5"),
        }
    )
    outcome = livechalk("build", "--source", course)
    reported = outcome.err.splitlines()
    assert reported[:5] == [
        "lectures/a.md:1: there is no file 'Plot.png'; did you mean 'images/plot.png'?",
        "lectures/a.md:3: there is no lecture 'secnd.md'; did you mean 'second.md'?",
        "lectures/a.md:5: there is no anchor '#reslts' in lectures/second.md; did you mean '#results'?",
        "lectures/a.md:7: 'draft.md' is a draft, so it has no page; publish it or remove this link",
        "lectures/a.md:9: 'C:/Users/me/x.png' is on your computer only; copy it into the course",
    ]
    places = [line.split(": ")[0] for line in reported[5:]]
    assert places == [
        "lectures/a.md:11",
        "lectures/a.md:13",
        "lectures/a.md:16",
        "lectures/a.md:21",
        "lectures/a.md:24",
        "lectures/old.md:1",
        "static/styles/mine.css:1",
        "12 mistakes. Nothing was written.",
    ]
    assert outcome.status == 1
    assert not (course / "site").exists()


def test_nothing_hidden_or_outside_the_course_is_published(make_course, mistakes, tmp_path):
    (tmp_path / "private.md").write_text("Private", encoding="utf-8")
    links = ["../../private.md.txt", "../.env", "out.txt", "in.txt", "elsewhere/private.md.txt", "huge.zip"]
    course = make_course({"lectures/a.md": "\n".join(f"[x]({link})" for link in links), ".env": "Private"})
    (tmp_path / "private.md.txt").touch()
    for name, target in [("out.txt", "private.md"), ("b.md", "private.md"), ("elsewhere", ".")]:
        (course / "lectures" / name).symlink_to(tmp_path / target)
    (course / "lectures/in.txt").symlink_to(course / ".env")
    with (course / "lectures/huge.zip").open("wb") as huge:
        huge.truncate(100_000_001)
    causes = ["outside", "hidden", "outside", "hidden", "outside", "larger than 100 MB", "outside"]
    for mistake, cause in zip(mistakes(course), causes, strict=True):
        assert cause in mistake
