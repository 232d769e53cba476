"""What each command of the command line does."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from livechalk.lecture import Lecture
from livechalk.problems import Problem, Refusal, counted, suggestion
from livechalk.runtime import Python
from livechalk.site.builder import Builder, Site
from livechalk.site.course import read_course
from livechalk.site.languages import standard_tag
from livechalk.site.publish import check_output, publish
from livechalk.site.sources import find_sources
lazy from livechalk.experiments.export import export
lazy from livechalk.experiments.seeds import survey
lazy from livechalk.site.new import new_course
lazy from livechalk.site.serving import serve_course


def build(source: Path, only: list[str], out: Path | None) -> None:
    out = out or (source / "site").resolve()
    check_output(out, source, whole=not only)  # before the slow part
    with Python(source) as python:
        site = Builder(python, only).build()
    stop_at(site.problems, "Nothing was written.")
    publish(site.files, out, source, whole=not only)
    print(f"Built {page_count(site)} in {out}")
    mention_left_out(source)


def check(source: Path, only: list[str], seeds: int | None) -> None:
    with Python(source) as python:
        site = Builder(python, only).build()
        stop_at(site.problems)
        if seeds:
            try_seeds(parsed_lectures(source, only), python, seeds)
    print(f"No mistakes in {page_count(site)}.")
    mention_left_out(source)


def try_seeds(lectures: list[Lecture], python: Python, count: int) -> None:
    claims = survey(lectures, python, count)
    for claim in claims:
        print(claim)
    stop_at(problem for lecture in lectures for problem in lecture.problems)
    if fragile := sum(claim.fragile for claim in claims):
        raise Refusal(f"{counted(fragile, 'fragile claim')}.")


def serve(source: Path, only: list[str], host: str, port: int) -> None:
    # Python closes first, which ends whatever is running behind.
    with ThreadPoolExecutor(1) as behind, Python(source, spare=1) as python:
        try:
            serve_course(Builder(python, only, behind), host, port)
        finally:
            behind.shutdown(wait=False, cancel_futures=True)


def figures(
    source: Path,
    only: list[str],
    out: Path | None,
    experiment: str | None,
    settings: list[str],
    suffix: str,
    language: str | None,
) -> None:
    lectures = parsed_lectures(source, only)
    if language:
        known = {lecture.language for lecture in lectures}
        lectures = [lecture for lecture in lectures if lecture.language == standard_tag(language)]
        if not lectures:
            raise Refusal(f"There is no lecture in '{language}'; {suggestion(language, known)}")
    out = out or source / "figures"
    with Python(source) as python:
        for path in export(
            lectures, source, python, out, experiment=experiment, settings=settings, suffix=suffix
        ):
            print(path)


def new(folder: Path) -> None:
    new_course(folder)
    print(f"Started a course in {folder}. Go there and run `livechalk serve`.")


def parsed_lectures(folder: Path, only: list[str]) -> list[Lecture]:
    course = read_course(folder)
    sources = find_sources(course)
    stop_at([*course.problems, *sources.problems])
    return [source.parsed for versions in sources.chosen(only) for source in versions]


def stop_at(problems: Iterable[Problem], consequence: str = "") -> None:
    if distinct := sorted(set(problems)):
        summary = f"{counted(len(distinct), 'mistake')}. {consequence}".strip()
        raise Refusal("\n".join([*map(str, distinct), summary]))


def mention_left_out(folder: Path) -> None:
    if nested := sorted(folder.glob("lectures/[!.]*/**/*.md")):
        first = nested[0].relative_to(folder).as_posix()
        print(
            f"Left out {counted(len(nested), 'Markdown file')} in sub-folders of lectures/, such as {first}"
        )
    for path in sorted(folder.glob("lectures/[!.]*.md.txt")):  # Notepad adds this, and Windows hides it
        print(f"Left out lectures/{path.name}; rename it to end in .md")


def page_count(site: Site) -> str:
    return counted(len(site.lectures), "lecture page")
