"""A course's settings, from its optional `course.toml`."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from livechalk.problems import PlacedMistake, Problem, suggestion
from livechalk.reading import decoded, line_of_key, parse_toml
from livechalk.site.files import composed
from livechalk.site.languages import standard_tag

SETTINGS_FILE = "course.toml"
SETTINGS = ("id", "title", "summary", "languages", "order")
ANY_LANGUAGE = ""


@dataclass
class Course:
    folder: Path
    id: str = "course"
    title: dict[str, str] = field(default_factory=dict)  # by language
    summary: dict[str, str] = field(default_factory=dict)
    languages: list[str] = field(default_factory=list)  # empty when the lectures decide
    order: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    text: str = ""

    def report(self, setting: str, message: str, item: str = "") -> None:
        """Record a mistake at the line of `setting`, or of the lecture `item` in its list."""
        line = line_of_key(self.text, setting)
        if item:
            names = re.compile(rf"""[^#]*["']{re.escape(item)}(\.md)?["']""")
            rest = enumerate(self.text.split("\n")[line - 1 :], line)
            line = next((number for number, text in rest if names.match(composed(text))), line)
        self.problems.append(Problem(SETTINGS_FILE, line, message))


def read_course(folder: Path) -> Course:
    course = Course(folder)
    for name, value in read_settings(course).items():
        try:
            match name:
                case "id":
                    course.id = identifier(value)
                case "title" | "summary":
                    setattr(course, name, translated(value))
                case "languages":
                    course.languages = list(dict.fromkeys(map(language_tag, texts(value))))
                case "order":
                    course.order = [composed(slug.removesuffix(".md")) for slug in texts(value)]
                case _:
                    raise ValueError(f"is not a setting; {suggestion(name, SETTINGS)}")
        except ValueError as error:
            course.report(name, f"'{name}' {error}")
    return course


def read_settings(course: Course) -> dict[str, object]:
    path = course.folder / SETTINGS_FILE
    try:
        course.text = decoded(path.read_bytes(), SETTINGS_FILE) if path.exists() else ""
        return parse_toml(course.text, SETTINGS_FILE, 'title = "My course"')
    except PlacedMistake as mistake:
        course.problems.append(mistake.problem)
        return {}


def identifier(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[\w-]+", value, re.ASCII):
        raise ValueError('must be letters, digits and hyphens in quotes, such as "ml-101"')
    return value


def texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError('must be a list, such as ["first", "second"]')
    return value


def language_tag(text: str) -> str:
    if tag := standard_tag(text):
        return tag
    raise ValueError(f"has '{text}', which is not a language tag; write one such as en or zh-TW")


def translated(value: object) -> dict[str, str]:
    if isinstance(value, str):
        return {ANY_LANGUAGE: value}
    if isinstance(value, dict) and all(isinstance(text, str) for text in value.values()):
        return {language_tag(language): text for language, text in value.items()}
    raise ValueError("must be text in quotes, or a table with a text for each language")


def in_language(translations: dict[str, str], language: str) -> str:
    """The text in `language`, or else the first there is."""
    return translations.get(language) or next(iter(translations.values()), "")
