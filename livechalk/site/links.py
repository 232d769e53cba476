"""Turning the links that authors write into addresses in the site."""

import html
import posixpath
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from lxml import etree
from lxml.html import HtmlElement

from livechalk.lecture import Lecture, line_of
from livechalk.problems import Mistake, Problem, suggestion
from livechalk.runtime.styles import QUOTES, URL
from livechalk.site.attachments import Attachments
from livechalk.site.files import composed, folded
from livechalk.site.sources import MARKDOWN, Sources, split_name

ROOT = "../../"  # from a lecture's page
LINKS = ".//@href | .//@src | .//@poster | .//@srcset | .//object/@data | .//@style[contains(., 'url(')]"
LOCAL = re.compile(r"file:|[a-z]:(?:[\\/]|%5C)|~/|\\\\", re.IGNORECASE)
EXTERNAL = re.compile(r"[a-z][a-z\d+.-]*:|//", re.IGNORECASE)


@dataclass(frozen=True)
class Reference:
    element: HtmlElement
    attribute: str
    written: str
    line: int
    wikilink: bool


class Page:
    """A lecture with the links it makes, as they were written, and the anchors it offers."""

    def __init__(self, lecture: Lecture) -> None:
        self.lecture = lecture
        self.url = f"{lecture.language}/{quote(lecture.slug)}/"
        self.rendered: tuple[list[object], bytes] | None = None  # what it was rendered from, and the HTML
        self.references = []
        roots = [lecture.tree, *(link for _, link in lecture.figure_links)]
        for link in [link for root in roots for link in root.xpath(LINKS)]:
            element = link.getparent()
            wikilink = "data-wikilink" in element.attrib
            self.references.append(Reference(element, link.attrname, str(link), line_of(element), wikilink))
        etree.strip_attributes(lecture.tree, "data-line", "data-wikilink")
        self.anchors = set(map(str, lecture.tree.xpath(".//@id | .//a/@name")))
        markup = lecture.markup(lecture.tree)
        self.all_anchors = self.anchors | set(map(html.unescape, re.findall(r' id="([^"]*)"', markup)))
        self._loosely = {loose(anchor): anchor for anchor in sorted(self.anchors, reverse=True)}
        self.tasks = list(map(str, lecture.tree.xpath(".//@data-lesson")))
        self.widgets = set(re.findall(r' data-widget="(\w+)"', markup))

    def body(self) -> str:
        """The lecture as HTML. Its figures were finished before the links in them could be resolved."""
        markup = self.lecture.markup(self.lecture.tree)
        for address, link in self.lecture.figure_links:
            resolved = quote(link.attrib["href"], safe="/#%?=")  # it stands in both HTML and JSON
            markup = markup.replace(f'"{address}"', f'"{resolved}"')
        return markup

    def anchor(self, fragment: str) -> str | None:
        """Editors disagree on how a heading becomes an anchor, so `#My Heading` finds `my-heading`."""
        if fragment in self.all_anchors or fragment == "":
            return fragment
        return self._loosely.get(loose(fragment), "top" if fragment == "top" else None)


def loose(anchor: str) -> str:
    return re.sub(r"[\W_]", "", folded(anchor))


class Linker:
    """With `partial`, a link to a lecture that does not exist is no mistake."""

    def __init__(self, pages: list[Page], sources: Sources, attachments: Attachments, partial: bool) -> None:
        self.sources, self.attachments, self.partial = sources, attachments, partial
        self.versions: dict[str, dict[str, Page]] = {}
        for page in pages:
            self.versions.setdefault(page.lecture.slug, {})[page.lecture.language] = page
        self._slugs = {folded(slug): slug for slug in self.versions}

    def link(self, page: Page) -> list[Problem]:
        """Point every link of `page` at its place in the site. Safe to repeat when other pages change."""
        problems = []
        for reference in page.references:
            try:
                address = self._rewrite(reference, page)
            except Mistake as mistake:
                address = "#"
                problems.append(Problem(page.lecture.file, reference.line, str(mistake)))
            reference.element.set(reference.attribute, address)
        return problems

    def _rewrite(self, reference: Reference, page: Page) -> str:
        def resolve(written: str) -> str:
            return self._resolve(written.strip(), page, reference.wikilink)

        if reference.attribute == "srcset":
            return re.sub(r"(^\s*|,\s+)(\S*[^\s,])", lambda m: m[1] + resolve(m[2]), reference.written)
        if reference.attribute == "style":
            return URL.sub(lambda m: f'url("{resolve(m[1].strip(QUOTES))}")', reference.written)
        return resolve(reference.written)

    def _resolve(self, written: str, page: Page, wikilink: bool) -> str:
        if LOCAL.match(written):
            raise Mistake(f"'{unquote(written)}' is on your computer only; copy it into the course")
        if EXTERNAL.match(written):
            return written
        address, _, fragment = written.partition("#")
        path, mark, query = address.partition("?")
        path = composed(unquote(path)).replace("\\", "/")
        if not written:
            return written
        if not path:
            return address + self._fragment(page, unquote(fragment)) or "#"
        if path == "/":
            return "../"  # the home page
        if name := self._lecture_name(path, wikilink):
            return self._to_lecture(name, unquote(fragment), page, mark + query)
        url = ROOT + self.attachments.add(path, anywhere=wikilink)
        return f"{url}#{fragment}" if fragment else url

    def _lecture_name(self, path: str, wikilink: bool) -> str | None:
        folder, name = posixpath.split(posixpath.normpath(posixpath.join("/lectures", path)))
        if not name.lower().endswith(MARKDOWN):
            known = folded(name) in self._slugs or name in self.sources.drafts
            return f"{name}.md" if known and folder in ("/", "/lectures") else None
        if folder != "/lectures" and not wikilink:
            hint = f"did you mean '{name}'?" if folded(name.split(".")[0]) in self._slugs else "move it there"
            raise Mistake(f"'{path}' is not directly in the lectures folder, so it has no page; {hint}")
        return name

    def _to_lecture(self, name: str, fragment: str, page: Page, query: str) -> str:
        slug, named_language = split_name(name, self.sources.languages)
        versions = self.versions.get(self._slugs.get(folded(slug), slug))
        if versions is None:
            if slug in self.sources.drafts:
                raise Mistake(f"'{name}' is a draft, so it has no page; publish it or remove this link")
            if self.partial:
                return f"../{quote(slug)}/"
            hint = suggestion(f"{slug}.md", (f"{known}.md" for known in self.versions))
            raise Mistake(f"there is no lecture '{name}'; {hint}")
        readers, named = versions.get(page.lecture.language), versions.get(named_language)
        # A lecture that names its own translation means just that one.
        preferred = [named, readers] if readers is page else [readers, named]
        candidates = [each for each in preferred if each] or list(versions.values())
        target = next((each for each in candidates if each.anchor(fragment) is not None), candidates[0])
        return ROOT + target.url + query + self._fragment(target, fragment, f" in {target.lecture.file}")

    def _fragment(self, target: Page, fragment: str, where: str = "") -> str:
        anchor = target.anchor(fragment)
        if anchor is None:
            if f"experiment-{fragment}" in target.all_anchors:
                hint = f"did you mean '#experiment-{fragment}'?"
            else:
                hint = suggestion(f"#{fragment}", (f"#{known}" for known in target.anchors))
            raise Mistake(f"there is no anchor '#{fragment}'{where}; {hint}")
        # The title's anchor is the top of the page.
        return f"#{anchor}" if anchor and anchor != target.lecture.tree.get("id") else ""
