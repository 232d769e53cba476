"""Python runs this as it starts, to spare start-up the work that no experiment needs."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

gc.disable()  # imports leave little garbage

# Pyodide and NumPy import these as they start, but use only the values given here. Both are pinned by hash.
POSTPONED: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": Path(__file__).with_name("site-packages"),
        "DSO_DIR": Path("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
    "numpy.linalg._umath_linalg": {},
    "_colorize": {},
    "ctypes": {},
    "pickle": {},
    "platform": {},
    "zipfile": {},
}


class StandIn(ModuleType):
    """Imports the real module when something is asked of it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # an import asks for these
            raise AttributeError(name)
        self.withdraw()
        value = vars(self)[name] = getattr(import_module(self.__name__), name)
        return value

    def withdraw(self) -> None:
        """From here on, an import gives the real module."""
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


STAND_INS = {name: StandIn(name) for name in POSTPONED}
for name, stand_in in STAND_INS.items():
    vars(stand_in).update(POSTPONED[name])
sys.modules.update(STAND_INS)


def finish() -> None:
    """`boot.js` calls this once NumPy is in."""
    for stand_in in STAND_INS.values():
        stand_in.withdraw()
    gc.freeze()
    gc.enable()
