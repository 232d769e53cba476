"""The site's stylesheets, with the fonts and images that they name."""

import re
from collections.abc import Callable
from os.path import normpath
from pathlib import Path
from urllib.parse import quote, unquote

from livechalk.folders import HOME, STATIC
from livechalk.problems import Mistake, PlacedMistake, Problem
from livechalk.reading import check_publishable, decoded
from livechalk.runtime.toolchain import npm_package

# Publishes a file under assets/, and gives its new name.
type Publish = Callable[[str, bytes], str]

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
OLD_FONT_FORMAT = re.compile(r""",url\([^)]*\) format\("(?:woff|truetype)"\)""")
# Anything with a scheme, such as data:, is matched whole so that nothing inside it is taken for a file.
URL = re.compile(r"""url\(\s*("[^"]*"|'[^']*'|[^)\s]*)\s*\)""")
QUOTES = "\"'"
NOT_A_FILE = re.compile(r"[a-zA-Z][\w+.-]*:|[#/]|$")
NPM_FONT = re.compile(r"@[\w/-]+\.woff2")


def stylesheets(course_folder: Path, publish: Publish) -> tuple[list[str], list[Problem]]:
    """KaTeX's and the stock styles as one sheet, then each of the course's own, which may use `@import`."""
    katex = npm_package("katex") / "dist"
    problems: list[Problem] = []

    def read(sheet: Path, home: Path) -> str:
        try:
            return _with_published_files(sheet, home, publish)
        except PlacedMistake as mistake:
            problems.append(mistake.problem)
            return ""

    stock = {path.name: path for path in (STATIC / "styles").glob("*.css")}
    own = {path.name: path for path in sorted((course_folder / "static" / "styles").glob("[!.]*.css"))}
    order = sorted(stock, key=lambda name: (name != "tokens.css", name == "print.css", name))
    together = [read(own[name], course_folder) if name in own else read(stock[name], HOME) for name in order]
    sheets = {"style.css": "\n".join([read(katex / "katex.min.css", katex), *together])}
    extra = [read(path, course_folder) for name, path in own.items() if name not in stock]
    sheets |= {f"course-{number}.css": css for number, css in enumerate(extra, 1)}
    return [publish(name, css.encode()) for name, css in sheets.items()], problems


def _with_published_files(sheet: Path, home: Path, publish: Publish) -> str:
    """The sheet and its files must lie in `home`, but for fonts from npm."""
    name = sheet.relative_to(home).as_posix()

    def content(path: Path, subject: str, line: int) -> bytes:
        try:
            check_publishable(path, home)
        except Mistake as reason:
            raise PlacedMistake(Problem(name, line, f"{subject} {reason}")) from None
        return path.read_bytes()

    def published(match: re.Match[str]) -> str:
        address = match[1].strip(QUOTES)
        if NOT_A_FILE.match(address):
            return match[0]
        file = unquote(re.split("[?#]", address)[0])
        if NPM_FONT.fullmatch(file) and (font := npm_package(file)).is_file():
            return f"url({publish(font.name, font.read_bytes())})"
        path, line = Path(normpath(sheet.parent / file)), css.count("\n", 0, match.start()) + 1
        if not (path.is_relative_to(sheet.parent.parent) and path.is_file()):
            message = f"there is no file '{address}' inside static/; put it there"
            raise PlacedMistake(Problem(name, line, message))
        return f"url({quote(publish(path.name, content(path, repr(address), line)))})"

    css = decoded(content(sheet, "this", 1), name).replace("\r\n", "\n")
    css = OLD_FONT_FORMAT.sub("", COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), css))
    return URL.sub(published, css)
