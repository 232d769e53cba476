"""Source blocks: the real code of the engine, found without importing it."""

import ast
import re
from importlib.util import decode_source
from textwrap import dedent

from livechalk.experiments.blocks import blocks
from livechalk.experiments.mistakes import reporting
from livechalk.lecture import Lecture
from livechalk.problems import Mistake, suggestion
from livechalk.runtime.sources import PythonFiles


def show_sources(lecture: Lecture, sources: PythonFiles) -> None:
    for block in blocks(lecture, "source"):
        lines = [block.attrib.pop("argument", ""), *(block.text or "").split("\n")]
        wanted = [(below, name) for below, line in enumerate(lines) for name in re.findall(r"[^\s,]+", line)]
        if not wanted:
            lecture.report(block, "name what to show, as in ```source engine.optimizers.Adam")
        listings = []
        for below, name in wanted:
            with reporting(lecture, block, below):
                listings.append(listing(name, sources))
        del block.attrib["kind"]
        block.tag, block.text = "x-code", "\n\n\n".join(listings)
        block.set("language", "python")


def listing(dotted: str, sources: PythonFiles) -> str:
    """The code of a module, or of a class, function, method or constant in it."""
    modules = {path.removesuffix(".py").replace("/", "."): path for path in sources}
    module = max((name for name in modules if f"{dotted}.".startswith(f"{name}.")), key=len, default="")
    if not module:
        asked = ".".join(dotted.split(".")[:2])
        raise Mistake(f"there is no module '{asked}'; {suggestion(asked, modules)}")
    try:
        code = decode_source(sources[modules[module]])
        node: ast.AST = ast.parse(code)
    except (SyntaxError, ValueError) as error:
        raise Mistake(f"{modules[module]} cannot be read: {error}") from None
    for name in dotted.removeprefix(module).split(".")[1:]:
        members = _members(node)
        if name not in members:
            raise Mistake(f"'{module}' has no '{name}'; {suggestion(name, members)}")
        node, module = members[name], f"{module}.{name}"
    if not isinstance(node, ast.stmt):
        return code.rstrip()
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return dedent("\n".join(code.split("\n")[first - 1 : node.end_lineno]))


def _members(parent: ast.AST) -> dict[str, ast.stmt]:
    members: dict[str, ast.stmt] = {}
    for node in ast.iter_child_nodes(parent):
        match node:
            case (
                ast.FunctionDef(name)
                | ast.ClassDef(name)
                | ast.Assign([ast.Name(name)])
                | ast.AnnAssign(ast.Name(name))
            ):
                members[name] = node
    return members
