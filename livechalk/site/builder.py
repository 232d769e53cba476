"""The stages of a build, in order. A builder that is used again redoes only the lectures that changed."""

from collections.abc import Collection, Iterable
from concurrent.futures import Executor, Future
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from livechalk import experiments, lessons, markup, runtime
from livechalk.lecture import Lecture
from livechalk.problems import PlacedMistake, Problem
from livechalk.site.attachments import Attachments
from livechalk.site.course import Course, read_course
from livechalk.site.files import Files
from livechalk.site.links import Linker, Page
from livechalk.site.output import site_files
from livechalk.site.pages import Renderer
from livechalk.site.sources import Source, Sources, Versions, find_sources
from livechalk.theme import Theme, interface_words

type Prepared = dict[Versions, list[Page]]


@dataclass
class Site:
    problems: list[Problem]
    languages: list[str] = field(default_factory=list)
    lectures: list[Lecture] = field(default_factory=list)
    pages_and_assets: Files = field(default_factory=dict)

    @cached_property
    def files(self) -> Files:
        return site_files(self.pages_and_assets, self.lectures, self.languages)


class Builder:
    """With `behind`, a build runs no experiment or exercise: they run there, for a later build to pick up."""

    def __init__(self, python: runtime.Python, only: Collection[str] = (), behind: Executor | None = None):
        self.folder: Path = python.course_folder
        self.python, self.only, self.behind = python, only, behind
        self._sources = Sources()
        self._unfinished: dict[Versions, Future[Prepared]] = {}
        self.forget()

    def forget(self) -> None:
        """Start afresh, after a change to anything but the lectures."""
        self._cancel_all_but(())
        self.python.refresh()
        interface_words.cache_clear()
        self._theme = Theme(self.folder)
        self._pages: Prepared = {}
        self._assets: dict[frozenset[str], runtime.Assets] = {}

    def has_news(self) -> bool:
        return any(work.done() for work in self._unfinished.values())

    def build(self) -> Site:
        course = read_course(self.folder)
        sources = self._sources = find_sources(course, self._sources.read)
        site = Site([*course.problems, *sources.problems], sources.languages)
        try:
            self._fill(site, course, sources)
        except PlacedMistake as mistake:
            site.problems.append(mistake.problem)
        site.problems = sorted(set(site.problems))
        return site

    def _fill(self, site: Site, course: Course, sources: Sources) -> None:
        chosen = sources.chosen(self.only)
        self._update(chosen)
        pages = [page for each in self._pages.values() for page in each]
        site.lectures = [page.lecture for page in pages]

        others = [source for each in sources.lectures.values() if each not in self._pages for source in each]
        attachments = Attachments(self.folder)
        linker = Linker([*pages, *map(outline, others)], sources, attachments, partial=bool(self.only))
        for page in pages:
            site.problems += page.lecture.problems + linker.link(page)

        assets = self._assets_for(frozenset(name for page in pages for name in page.widgets))
        site.problems += assets.problems
        versions = {each[0].slug: linker.versions[each[0].slug] for each in chosen}
        renderer = Renderer(course, sources.languages, versions, self._theme, assets)
        site.pages_and_assets = {**assets.files, **attachments.files, **renderer.pages()}

    def _update(self, chosen: list[Versions]) -> None:
        self._cancel_all_but(set(chosen))
        for each in [each for each, work in self._unfinished.items() if work.done()]:
            self._pages |= self._unfinished.pop(each).result()
        self._pages |= self._prepare([each for each in chosen if each not in self._pages], self.behind)
        self._pages = {each: self._pages[each] for each in chosen}

    def _prepare(self, changed: Iterable[Versions], behind: Executor | None = None) -> Prepared:
        copies = {each: [deepcopy(source.parsed) for source in each] for each in changed}
        lectures = [lecture for each in copies.values() for lecture in each]
        pending = lessons.apply(lectures, self._theme, self.python, wait=behind is None)
        pending |= experiments.apply(lectures, self.folder, self._theme, self.python, wait=behind is None)
        markup.finish(lectures, lessons.KINDS)
        for each in copies:
            if behind and each[0].slug in pending:
                self._unfinished[each] = behind.submit(self._prepare, [each])
        return {each: [Page(lecture) for lecture in copies[each]] for each in copies}

    def _cancel_all_but(self, wanted: Collection[Versions]) -> None:
        for each in [each for each in self._unfinished if each not in wanted]:
            self._unfinished.pop(each).cancel()

    def _assets_for(self, widgets: frozenset[str]) -> runtime.Assets:
        if widgets not in self._assets:
            self._assets = {widgets: runtime.assets(self.python, sorted(widgets))}
        return self._assets[widgets]


def outline(source: Source) -> Page:
    """A lecture that is not being built, with the anchors that it would have."""
    page = Page(deepcopy(source.parsed))
    page.all_anchors.update(experiments.anchors(page.lecture))
    for block in page.lecture.tree.iter("x-container"):
        page.all_anchors.update(block.get("argument", "").removeprefix("#").split()[:1])
    return page
