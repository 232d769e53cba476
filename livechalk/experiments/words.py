"""Translations of widgets' texts: `widgets/words/NAME.toml`, over the shared `common*.toml`."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

from livechalk.folders import WIDGETS
from livechalk.problems import PlacedMistake, Problem
from livechalk.reading import decoded, line_of_key, parse_toml

type Table = dict[str, str]


class Glossary:
    """Reads each file when it is first needed, adding what is wrong with it to `problems`."""

    def __init__(self, course_folder: Path) -> None:
        self.problems: list[Problem] = []
        self._folders = list(dict.fromkeys([WIDGETS.resolve(), (course_folder / "widgets").resolve()]))
        self._common = [path for it in self._folders for path in sorted(it.glob("words/common*.toml"))]
        self._unreadable: set[Path] = set()
        self._read, self._own = cache(self._read_file), cache(self._own_files)
        self.table = cache(self._table)

    def _table(self, widget: str, language: str) -> Table:
        return self._merged([*self._common, *self._own(widget)], language)

    def needed(self, widget: str, language: str, strings: Collection[str]) -> Table:
        """The widget's own table, and of the shared ones only the entries for `strings`."""
        own = self._merged(self._own(widget), language)
        return {
            text: it for text, it in self.table(widget, language).items() if text in own or text in strings
        }

    def check(self, widget: str, languages: Collection[str], texts: Sequence[str]) -> None:
        """All but one of the languages, the one that the widget is written in, must translate `texts`."""
        tables = {language: self.table(widget, language) for language in sorted(languages)}
        if self._unreadable & {*self._common, *self._own(widget)}:
            return
        missing = {it: [text for text in texts if text not in tables[it]] for it in tables}
        tabled = {language for path in self._own(widget) for language in self._read(path)}
        if untabled := [
            language for language in tables if missing[language] and language.lower() not in tabled
        ]:
            in_chinese = any(re.search("[\u4e00-\u9fff]", text) for text in texts)
            del missing[max(untabled, key=lambda it: (it.startswith("zh") == in_chinese, len(missing[it])))]
        for language, lacking in missing.items():
            if lacking:
                self._report_missing(widget, language, lacking, language.lower() in tabled)

    def _report_missing(self, widget: str, language: str, texts: list[str], has_table: bool) -> None:
        header = f"[{language}]"
        lines = [f'{json.dumps(text, ensure_ascii=False)} = ""' for text in texts]
        place = f"under {header}" if has_table else "to this file"
        message = f"'{widget}' has texts with no {language} translation; add these {place}, and fill them in:"
        message = "\n".join([message, *([] if has_table else [header]), *lines])
        self._report(
            [self._folders[-1] / "words" / f"{widget}.toml", *self._own(widget)][-1], language, message
        )

    def _own_files(self, widget: str) -> list[Path]:
        """A course may add a language to a stock widget; a widget that replaces one starts afresh."""
        home = max(
            (index for index, it in enumerate(self._folders) if (it / f"{widget}.py").is_file()), default=0
        )
        return [path for it in self._folders[home:] if (path := it / "words" / f"{widget}.toml").is_file()]

    def _merged(self, paths: list[Path], language: str) -> Table:
        return {text: it for path in paths for text, it in self._read(path).get(language.lower(), {}).items()}

    def _read_file(self, path: Path) -> dict[str, Table]:
        """By language, in lower case."""
        try:
            tables = parse_toml(decoded(path.read_bytes(), _name(path)), _name(path), '"loss" = "損失"')
        except PlacedMistake as mistake:
            self._unreadable.add(path)
            self.problems.append(mistake.problem)
            return {}
        return {name.lower(): dict(self._entries(path, name, table)) for name, table in tables.items()}

    def _entries(self, path: Path, language: str, table: object) -> Iterator[tuple[str, str]]:
        if not isinstance(table, dict):
            self._report(path, language, f"'{language}' needs a language above it, such as [zh-TW]")
            return
        for text, translation in table.items():
            if fault := _fault(text, translation):
                self._report(path, text, f"the {language} translation of '{text}' {fault}")
            yield text, text if fault else translation

    def _report(self, path: Path, key: str, message: str) -> None:
        text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
        self.problems.append(Problem(_name(path), line_of_key(text, key), message))


def _name(path: Path) -> str:
    return f"widgets/words/{path.name}"


def _fault(text: str, translation: object) -> str:
    if not isinstance(translation, str):
        return "must be text; put quotes around both sides"
    if not translation:
        return "is empty; fill it in"
    if _gaps(text) != _gaps(translation):
        return f"must have the same gaps: {' '.join(sorted(_gaps(text))) or 'none'}"
    return ""


@lru_cache(maxsize=4096)
def _gaps(text: str) -> set[str]:
    try:
        parts = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return {"a lone brace"}
    return {f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for name, spec in parts}
