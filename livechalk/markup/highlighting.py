"""Code as coloured HTML."""

from functools import cache, lru_cache

from pygments import __version__ as pygments_version
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_alias
from pygments.util import ClassNotFound

from livechalk.runtime.cache import cached, digest

FORMATTER = HtmlFormatter(cssclass="highlight", wrapcode=True)


@cache
def lexer_for(language: str) -> Lexer:
    try:
        return get_lexer_by_alias(language or "text", stripnl=False)
    except ClassNotFound:
        return lexer_for("text")


@lru_cache(maxsize=1024)
def highlighted(code: str, language: str) -> str:
    key = digest(pygments_version, code, language, str(FORMATTER.options))
    return cached("highlighted", key, lambda: highlight(code, lexer_for(language), FORMATTER))
