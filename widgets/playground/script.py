"""The run as one Python file, joined from the very modules that the page runs."""

import inspect
import re
from importlib import import_module

from widgets.playground.settings import Settings

OWN_IMPORT = re.compile(r"^from ((?:engine|widgets)[\w.]*) import (?:\([^)]*\)|.*)\n", re.MULTILINE)
OPENING = '''"""A run from the Livechalk sandbox. It needs Python 3.14 or later, and NumPy.

The settings are at the end. Rounding differs between computers, so long runs drift away from the page's.
"""
'''
ENDING = """
settings = Settings(
{fields})
run = RecipeRun(settings.recipe()).advance({steps})

print("step,training loss,validation loss")
for record in run.records:
    print(record.step, record.loss, record.held_out["validation"], sep=",")
"""


def sources_of(module: str) -> dict[str, str]:
    """The module, after all of ours that it imports."""
    source = inspect.getsource(import_module(module))
    sources: dict[str, str] = {}
    for imported in OWN_IMPORT.findall(source):
        sources |= sources_of(imported)
    return sources | {module: OWN_IMPORT.sub("", source)}


def script_for(settings: Settings, steps: int) -> str:
    modules = [f"# ---- {name} ----\n\n{source}" for name, source in sources_of(Settings.__module__).items()]
    fields = "".join(f"    {name}={value!r},\n" for name, value in vars(settings).items())
    return "\n\n".join(
        [OPENING, *modules, "# ---- this run ----\n" + ENDING.format(fields=fields, steps=steps)]
    )
