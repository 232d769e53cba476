"""Filling the page templates."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from livechalk import markup
from livechalk.runtime import Assets
from livechalk.site.course import Course, in_language
from livechalk.site.files import Files
from livechalk.site.languages import native_name
from livechalk.site.links import ROOT, Page
from livechalk.theme import Theme, interface_words


@dataclass(frozen=True)
class Entry:
    """A lecture, as lists and links show it. URLs start from the site's root."""

    slug: str
    number: int
    title: str
    title_markup: Markup
    summary: str
    minutes: int | None
    experiments: int  # each widget counts once
    tasks: list[str]  # ids of its questions and exercises
    url: str
    language: str  # not the reader's, if there is no translation


@dataclass(frozen=True)
class Translation:
    language: str
    name: str
    url: str
    current: bool


def entry(page: Page, number: int) -> Entry:
    lecture, stated = page.lecture, page.lecture.front_matter
    return Entry(
        slug=lecture.slug,
        number=number,
        title=lecture.title,
        title_markup=Markup(markup.title_markup(lecture)),
        summary=stated.get("description", ""),
        minutes=stated.get("minutes"),
        experiments=len(page.widgets),
        tasks=page.tasks,
        url=page.url,
        language=lecture.language,
    )


def lecture_page(page: Page, render: Callable[..., bytes], frame: list[object]) -> bytes:
    """The page as last rendered, unless its links or `frame`, all that surrounds it, have changed."""
    inputs = [*frame, [link.element.get(link.attribute) for link in page.references]]
    if page.rendered is None or page.rendered[0] != inputs:
        page.rendered = inputs, render(body=Markup(page.body()), contents=markup.contents(page.lecture))
    return page.rendered[1]


@dataclass
class Renderer:
    course: Course
    languages: list[str]
    versions: dict[str, dict[str, Page]]  # by slug, then language
    theme: Theme
    assets: Assets

    def pages(self) -> Files:
        files: Files = {}
        for language in self.languages:
            files |= self._pages_in(language)
        return files

    def _pages_in(self, language: str) -> Files:
        shown = [each.get(language) or next(iter(each.values())) for each in self.versions.values()]
        entries = [entry(page, number) for number, page in enumerate(shown, 1)]
        course = {
            "id": self.course.id,
            "title": in_language(self.course.title, language) or interface_words(language)["site_untitled"],
            "summary": in_language(self.course.summary, language),
            "languages": self.languages,
        }

        def render(template: str, **context: Any) -> bytes:
            context |= {"assets": self.assets, "course": course, "lectures": entries}
            return self.theme.render(template, language, **context).encode()

        listed = [(each.url, each.title_markup, each.summary, each.minutes) for each in entries]
        frame = [course, listed, self.assets]
        homes = self._translations(language)
        files: Files = {
            f"{language}/index.html": render("home.html", root="../", page=None, translations=homes)
        }
        if language == self.languages[0]:
            files["index.html"] = render(
                "index.html", root="./", page=None, translations=self._translations()
            )
        for previous, page, following in zip([None, *entries], entries, [*entries[1:], None], strict=False):
            if page.language == language:
                versions = self.versions[page.slug]
                translations = self._translations(language, versions)
                draw = partial(
                    render, "lecture.html", root=ROOT, page=page, previous=previous, next=following
                )
                files[f"{language}/{page.slug}/index.html"] = lecture_page(
                    versions[language], partial(draw, translations=translations), [*frame, translations]
                )
        return files

    def _translations(self, current: str = "", versions: Mapping[str, Page] = {}) -> list[Translation]:
        """A lecture's `versions`, or else the home pages."""
        return [
            Translation(
                language=language,
                name=native_name(language),
                url=versions[language].url if language in versions else f"{language}/",
                current=language == current,
            )
            for language in self.languages
        ]
