"""The search index: the plain text of every section. The browser looks for substrings in it."""

import json
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote

from lxml import etree, html

from livechalk.lecture import INLINE, Lecture
from livechalk.site.files import Files

# Drawings, the second copy of each formula, the interface's own words, and answers that would be given away.
NOT_TEXT = "svg", "math", "script", "style", "template", "noscript", "button"
NOT_SHOWN = etree.XPath(".//*[@class='status' or @hidden or @data-secret or @data-locked]")
HEADINGS = {"h1", "h2", "h3"}


def search_files(lectures: list[Lecture], languages: list[str]) -> Files:
    """An index for each language. Like its home page, it includes the lectures that are not translated."""
    files: Files = {}
    for language in languages:
        shown: dict[str, Lecture] = {}
        for lecture in lectures:
            if lecture.language == language or lecture.slug not in shown:
                shown[lecture.slug] = lecture
        index = [entry for lecture in shown.values() for entry in entries(lecture)]
        files[f"{language}/search.json"] = json.dumps(index, ensure_ascii=False).encode()
    return files


def entries(lecture: Lecture) -> Iterator[dict[str, str]]:
    page = quote(f"../{lecture.language}/{lecture.slug}/")
    for anchor, heading, text in sections(lecture.markup(lecture.tree)):
        if anchor:
            yield {
                "lecture": lecture.title,
                "heading": heading,
                "url": f"{page}#{quote(anchor)}",
                "text": text,
            }
        else:
            opening = f"{lecture.front_matter.get('description') or ''} {text}".strip()
            yield {"lecture": "", "heading": lecture.title, "url": page, "text": opening}


@lru_cache(maxsize=64)  # under `serve`, most lectures are as they were
def sections(markup: str) -> list[tuple[str, str, str]]:
    """The anchor, heading and text of each section, starting with what comes before any heading."""
    root = html.fromstring(f"<div>{markup}</div>")
    etree.strip_elements(root, *NOT_TEXT, with_tail=False)
    for element in NOT_SHOWN(root):
        element.drop_tree()
    found: list[tuple[str, str, list[str]]] = [("", "", [])]
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start" and element.tag in HEADINGS and "id" in element.attrib:
            found.append((element.attrib["id"], element.text_content(), []))
            walk.skip_subtree()
        else:
            gap = "" if element.tag in INLINE else " "
            found[-1][2].append(gap + ((element.text if event == "start" else element.tail) or ""))
    return [(anchor, _tidy(heading), _tidy("".join(texts))) for anchor, heading, texts in found]


def _tidy(text: str) -> str:
    """KaTeX pads formulas with zero-width spaces."""
    return " ".join(text.replace("\u200b", "").split())
