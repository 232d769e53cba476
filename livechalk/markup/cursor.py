"""A place in a line, which can move on to later lines in search of the end of a span."""

import re
from collections.abc import Callable

from livechalk.markup import syntax
from livechalk.markup.source import Source

type Stop = Callable[[str], bool]
type Accept = Callable[[str, re.Match[str]], object]


def ends_paragraph(text: str) -> bool:
    text = text.strip()
    return not text or text.startswith("|") or syntax.starts_block(text)


def is_blank(text: str) -> bool:
    return not text.strip()


def never(text: str) -> bool:
    return False


class Cursor:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = ""
        self.position = 0
        self.wraps = True  # false in a heading, which no span outlasts
        # Remembering failed searches keeps a file full of unclosed openers linear.
        self._absent_through: dict[tuple[str, Stop], int] = {}

    def take(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        if found := pattern.match(self.text, start):
            self.position = found.end()
        return found

    def until(self, closer: str, stop: Stop, accept: Accept | None = None) -> str | None:
        """Move past the next `closer` and give what came before it, unless a `stop` line comes first."""
        line = self.source.line
        if line <= self._absent_through.get((closer, stop), 0):
            return None
        pattern, ahead = re.compile(closer), self.source.ahead()
        text, position, parts = self.text, self.position, []
        while not (found := pattern.search(text, position)):
            parts.append(text[position:])
            following = next(ahead, None)
            if not self.wraps or following is None or stop(following[1]):
                self._absent_through[closer, stop] = line
                return None
            (line, text), position = following, 0
        content = "\n".join([*parts, text[position : found.start()]])
        if accept and not accept(content, found):
            return None
        self.text, self.position, self.source.line = text, found.end(), line
        return content
