"""Finding a course's lectures, and the language of each."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from livechalk import markup
from livechalk.lecture import Lecture
from livechalk.problems import Mistake, Problem, Refusal, suggestion
from livechalk.reading import check_publishable
from livechalk.site.course import SETTINGS_FILE, Course
from livechalk.site.files import composed, folded
from livechalk.site.languages import is_known, judge_language, standard_tag

MARKDOWN = (".md", ".markdown")
TAKEN = ("index.html", "search.json")  # these lie beside the lectures' folders
SAMPLE_BYTES = 20_000  # of each file, to judge the language by


@dataclass(frozen=True)
class Source:
    file: str
    slug: str
    language: str
    data: bytes

    @cached_property
    def parsed(self) -> Lecture:
        """Shared between builds, so copy it before changing it."""
        return markup.parse(self.data, self.file, self.slug, self.language)


type Versions = tuple[Source, ...]  # one lecture, in each of its languages


@dataclass
class Sources:
    lectures: dict[str, Versions] = field(default_factory=dict)  # by slug, in the course's order
    languages: list[str] = field(default_factory=list)
    drafts: set[str] = field(default_factory=set)  # slugs
    read: list[Source] = field(default_factory=list)  # published or not
    problems: list[Problem] = field(default_factory=list)

    def chosen(self, only: Collection[str]) -> list[Versions]:
        """The lectures with these slugs, or all if none is named."""
        slugs = set(map(composed, only))
        for slug in slugs - self.lectures.keys():
            raise Refusal(f"There is no lecture '{slug}'; {suggestion(slug, self.lectures)}")
        return [each for slug, each in self.lectures.items() if not slugs or slug in slugs]


def split_name(name: str, languages: Collection[str]) -> tuple[str, str]:
    """The slug and language in a Markdown file's name. The language is "" if the name has none."""
    stem = composed(name).rpartition(".")[0]
    slug, _, suffix = stem.rpartition(".")
    tag = standard_tag(suffix)
    return (slug, tag) if slug and tag and (tag in languages or is_known(tag)) else (stem, "")


def find_sources(course: Course, earlier: Iterable[Source] = ()) -> Sources:
    """A file that is among the `earlier` sources, unchanged, is not parsed again."""
    known = {source: source for source in earlier}

    def in_language(source: Source, language: str) -> Source:
        source = replace(source, language=language)
        return known.setdefault(source, source)

    found = Sources()
    files = read_files(course, found.problems)
    untagged = b"\n".join(source.data[:SAMPLE_BYTES] for source in files if not source.language)
    default = course.languages[0] if course.languages else judge_language(untagged.decode(errors="ignore"))
    addresses: dict[str, dict[str, Source]] = {}
    for source in files:
        named = source.language
        source = in_language(source, named or default)
        if not named and (stated := source.parsed.front_matter.get("lang")):
            if tag := standard_tag(stated):
                source = in_language(source, tag)
            else:
                line = source.parsed.front_matter_lines["lang"]
                message = (
                    f"front matter 'lang': '{stated}' is not a language tag; write one such as en or zh-TW"
                )
                found.problems.append(Problem(source.file, line, message))
        found.read.append(source)
        if source.parsed.front_matter.get("draft"):
            found.drafts.add(source.slug)
        elif mistake := misplaced(source, addresses.get(folded(source.slug), {}), course):
            found.problems += [Problem(source.file, 1, mistake), *source.parsed.problems]
        else:
            addresses.setdefault(folded(source.slug), {})[source.language] = source
    used = {language for versions in addresses.values() for language in versions}
    found.languages = course.languages or sorted(used, key=lambda tag: (tag != default, tag)) or [default]
    lectures = [tuple(each[tag] for tag in found.languages if tag in each) for each in addresses.values()]
    lectures.sort(key=lambda versions: position(versions[0], course))
    found.lectures = {versions[0].slug: versions for versions in lectures}
    check_order(course, found)
    return found


def lectures_folder(course_folder: Path) -> Path:
    folder = course_folder / "lectures"
    if not folder.is_dir():
        raise Refusal(
            f"There is no lectures folder in {course_folder}. Put your Markdown files in one, "
            "name another course with --source, or start one with `livechalk new DIR`."
        )
    return folder


def read_files(course: Course, problems: list[Problem]) -> list[Source]:
    folder = lectures_folder(course.folder)
    sources = []
    for path in sorted(folder.iterdir(), key=lambda path: composed(path.name)):
        if path.name.startswith(".") or path.suffix.lower() not in MARKDOWN:
            continue
        file = f"lectures/{composed(path.name)}"
        try:
            check_publishable(path, course.folder)
            sources.append(Source(file, *split_name(path.name, course.languages), path.read_bytes()))
        except Mistake as reason:
            problems.append(Problem(file, 1, f"this {reason}"))
        except OSError as error:
            problems.append(Problem(file, 1, f"this file cannot be read: {error.strerror}"))
    if not sources and not problems:
        raise Refusal(f"There are no lectures in {folder}. Put a .md file directly in it.")
    return sources


def misplaced(source: Source, versions: dict[str, Source], course: Course) -> str | None:
    if course.languages and source.language not in course.languages:
        return f"the course has no language '{source.language}'; add it to `languages` in {SETTINGS_FILE}"
    if folded(source.slug) in TAKEN:
        return f"the site itself uses the address {source.language}/{source.slug}; rename this file"
    if twin := versions.get(source.language):
        return f"this file and {twin.file} have the same address, {twin.language}/{twin.slug}/; rename one"
    for other in versions.values():
        if other.slug != source.slug:
            return f"this name differs from that of {other.file} in upper and lower case; make them agree"
    return None


def position(source: Source, course: Course) -> tuple[object, ...]:
    """By the course's `order`, then the front matter's, then by name with week2 before week10."""
    listed = course.order.index(source.slug) if source.slug in course.order else len(course.order)
    pieces = re.split(r"(\d+)", folded(source.slug))
    name = [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
    return listed, source.parsed.front_matter.get("order", float("inf")), name


def check_order(course: Course, found: Sources) -> None:
    """The order may name lectures that are yet to be written, but a near miss is a slip."""
    unlisted = found.lectures.keys() - course.order
    for slug in set(course.order) - found.lectures.keys() - found.drafts:
        if (hint := suggestion(slug, unlisted)).startswith("did you mean"):
            course.report("order", f"there is no lecture '{slug}'; {hint}", item=slug)
