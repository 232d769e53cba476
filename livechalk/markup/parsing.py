"""From the bytes of a Markdown file to a lecture."""

from urllib.parse import unquote

from lxml.html import HtmlElement
from lxml.html.builder import E

from livechalk.lecture import Lecture
from livechalk.markup import cjk, headings, prose
from livechalk.markup.blocks import BlockReader
from livechalk.markup.footnotes import gather_footnotes
from livechalk.markup.front_matter import read_front_matter
from livechalk.markup.limits import Unreadable
from livechalk.markup.source import Source, read_lines, reporter
from livechalk.markup.stash import Stash
from livechalk.problems import PlacedMistake


def parse(data: bytes, file: str, slug: str, language: str) -> Lecture:
    """An author's mistakes end up in the lecture's `problems`; none is raised."""
    lecture = Lecture(file, slug, language, slug, E.h1(slug), {}, E.div())
    report = reporter(lecture)
    try:
        source = Source(read_lines(data, file), report)
        lecture.front_matter, lecture.front_matter_lines = read_front_matter(source)
        markdown, stash = prose.new_markdown(), Stash()
        lecture.tree = prose.render(BlockReader(source, stash, markdown, language).read(), markdown, stash)
        title = lecture.front_matter.get("title")
        stated = (
            prose.plain_line(lecture, title, lecture.front_matter_lines["title"], "h1") if title else None
        )
    except Unreadable as error:
        report(error.line, str(error))
        return lecture
    except PlacedMistake as mistake:
        lecture.problems.append(mistake.problem)
        return lecture
    gather_footnotes(lecture)
    cjk.join_lines(lecture.tree)
    headings.name_headings(lecture.tree)
    take_title(lecture, stated)
    headings.fill_contents(lecture.tree)
    lecture.problems.sort()
    return lecture


def take_title(lecture: Lecture, stated: HtmlElement | None) -> None:
    """The front matter's title, else the first h1, else the file's name. The page shows it once."""
    sections = headings.sections(lecture.tree)
    first = next((heading for heading in sections if heading.tag == "h1"), None)
    candidates = (title for title in (stated, first) if title is not None and headings.plain_text(title))
    title = next(candidates, E.h1(lecture.slug))
    lecture.title = headings.plain_text(title)
    # Below another heading it must stay, or its text would join that one's section.
    if first is not None and first is sections[0] and headings.plain_text(first) == lecture.title:
        first.drop_tree()
        # A link to the title is a link to the top of the page.
        lecture.tree.set("id", first.attrib["id"])
        for link in lecture.tree.iter("a"):
            if unquote(link.get("href", "")) == "#" + first.attrib["id"]:
                link.set("href", "#")
    lecture.heading = headings.label(title)
