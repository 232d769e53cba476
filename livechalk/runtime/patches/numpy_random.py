"""Stands in for the `__init__` of numpy.random, and runs the real one when anything more is asked for.

Each extension module is slow to link, and the engine needs only half of them. NumPy is pinned by hash.
"""

import sys
from importlib.machinery import SourcelessFileLoader
from pathlib import Path
from typing import Any

from numpy.random._generator import Generator  # noqa: F401
from numpy.random._pcg64 import PCG64  # noqa: F401
from numpy.random.bit_generator import SeedSequence  # noqa: F401


def _whole() -> Any:
    del globals()["__getattr__"], globals()["__dir__"]
    real = SourcelessFileLoader(__name__, str(Path(__file__).with_name("_real_init.pyc")))
    real.exec_module(sys.modules[__name__])
    return sys.modules[__name__]


def __getattr__(name: str) -> Any:
    return getattr(_whole(), name)


def __dir__() -> list[str]:
    return dir(_whole())
