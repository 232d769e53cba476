"""The last stage: maths, highlighting, and containers that no other stage claimed."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from lxml.html import HtmlElement
from lxml.html.builder import E

from livechalk.lecture import Lecture, replace
from livechalk.markup import callouts
from livechalk.markup.code import BLOCK_KINDS
from livechalk.markup.headings import read_aloud, title_markup
from livechalk.markup.highlighting import highlighted
from livechalk.markup.prose import plain_line
from livechalk.runtime import MathError, render_maths


def finish(lectures: Sequence[Lecture], other_kinds: Collection[str] = ()) -> None:
    """`other_kinds` are the containers that earlier stages take, to suggest for a misspelt one."""
    for lecture in lectures:
        for container in list(lecture.tree.iter("x-container")):
            plain_box(lecture, container, other_kinds)
        for code in list(lecture.tree.iter("x-code")):
            language = code.get("language", "")
            for close in get_close_matches(language, BLOCK_KINDS, n=1, cutoff=0.8):
                lecture.report(code, f"there is no ```{language} block; did you mean '{close}'?")
            replace(code, lecture.verbatim(highlighted(code.text or "", language)))
    typeset(lectures)
    for lecture in lectures:
        lecture.title = read_aloud(title_markup(lecture))


def typeset(lectures: Sequence[Lecture]) -> None:
    """All the formulas go to KaTeX in one batch."""
    formulas = [[*it.heading.iter("x-math"), *it.tree.iter("x-math")] for it in lectures]
    results = render_maths([(it.text or "", it.get("display") == "block") for it in own] for own in formulas)
    found = [(lecture, it) for lecture, own in zip(lectures, formulas, strict=True) for it in own]
    for (lecture, formula), result in zip(found, results, strict=True):
        if isinstance(result, MathError):
            report_formula(lecture, formula, result)
            replace(formula, E.code(formula.text or ""))
        else:
            replace(formula, lecture.verbatim(result))


def report_formula(lecture: Lecture, formula: HtmlElement, error: MathError) -> None:
    tex, cause = formula.text or "", " ".join(error.message.split())
    # A mistake found at either end belongs to the nearest line with something on it.
    position = min(max(error.position, len(tex) - len(tex.lstrip())), len(tex.rstrip()))
    below = tex.count("\n", 0, position)
    excerpt = tex.split("\n")[below].strip()
    advice = "correct it, or write \\$ if the dollar signs are not maths"
    lecture.report(formula, f"bad LaTeX in `{excerpt[:60]}`: {cause}; {advice}", below)


def plain_box(lecture: Lecture, container: HtmlElement, other_kinds: Collection[str]) -> None:
    """Authors invent kinds, such as `::: theorem`; only a near miss of a known one is a mistake."""
    kind, argument = container.attrib.pop("kind"), container.attrib.pop("argument", "")
    close = get_close_matches(kind, [*callouts.CONTAINERS, *other_kinds], n=1, cutoff=0.75)
    if close and close[0] != kind:
        lecture.report(container, f"there is no '::: {kind}' block; did you mean '{close[0]}'?")
    container.tag = "aside"
    container.attrib.update({"class": callouts.box_class(kind), "role": "note"})
    text = argument or callouts.default_title(kind, lecture.language)
    title = plain_line(lecture, text, int(container.get("data-line", 1)), "p")
    title.set("class", "callout-title")
    container.insert(0, title)
