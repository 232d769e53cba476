"""TeX to HTML and MathML, by KaTeX."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from livechalk.runtime.cache import digest, peek, store
from livechalk.runtime.toolchain import SCRIPTS, deno_script, npm_package, npm_version, run

type Formula = tuple[str, bool]  # its TeX, and whether it is displayed
DEFINITION = re.compile(r"\\(?:\w+command|[egx]?def|let|DeclareMathOperator)\b")


@dataclass(frozen=True)
class MathError:
    """Why KaTeX refused a formula."""

    message: str
    position: int = 0  # in the TeX


def render_maths(lectures: Iterable[Sequence[Formula]]) -> list[str | MathError]:
    """The markup of each lecture's formulas, all in one list. Deno starts only if one is new."""
    groups = [group for formulas in lectures for group in _groups(formulas)]
    version = digest(npm_version(), (SCRIPTS / "maths.js").read_bytes())
    rendered = {group: peek("maths", f"{version}{group}") for group in dict.fromkeys(groups)}
    if new := [group for group, results in rendered.items() if results is None]:
        katex = npm_package("katex") / "dist" / "katex.mjs"
        command = deno_script("maths.js", katex.as_uri(), read=[katex])
        replies = json.loads(run(command, "render the maths", stdin=json.dumps(new)))
        for group, results in zip(new, replies, strict=True):
            store("maths", f"{version}{group}", results)
            rendered[group] = results
    return [result.get("html") or MathError(**result) for group in groups for result in rendered[group]]


def _groups(formulas: Sequence[Formula]) -> list[tuple[Formula, ...]]:
    """Formulas are cached one by one, unless a macro ties them together."""
    if any(DEFINITION.search(tex) for tex, _ in formulas):
        return [tuple(formulas)]
    return [(formula,) for formula in formulas]
