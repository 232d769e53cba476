"""Undoes assignments to modules, such as the slip `np.mean = 3`, which would outlive a student's run."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any


@contextmanager
def modules_restored() -> Iterator[dict[str, Any]]:
    """Gives the `__builtins__` to run code with, which notice each module that it is the first to import."""
    saved: dict[ModuleType, dict[str, Any]] = {}
    seen = 0

    def save_new_modules() -> None:
        nonlocal seen
        if seen == len(sys.modules):
            return
        seen = len(sys.modules)
        for module in list(sys.modules.values()):
            if type(module) is ModuleType and module not in saved:
                saved[module] = vars(module).copy()

    def importing(*args: Any, **options: Any) -> ModuleType:
        module = __import__(*args, **options)
        save_new_modules()
        return module

    save_new_modules()
    try:
        yield vars(builtins) | {"__import__": importing}
    finally:
        # New names stay: they include the submodules that have been imported since.
        for module, names in saved.items():
            vars(module).update(names)
