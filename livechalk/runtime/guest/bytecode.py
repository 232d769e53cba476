"""Compiles modules ahead of time, with the very Python that will load them."""

import importlib.util
import marshal
import sys
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path

UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no timestamp
EVENT_LOOP = ("asyncio", "ssl", "_ssl", "pyodide.webloop")  # stock Pyodide starts with these; ours does not
NUMPY_DEVELOPMENT_FOLDERS = {"tests", "f2py", "_pyinstaller", "_examples"}
NUMPY_HELP_TEXTS = ["numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"]


def bytecode(source: bytes, name: str, optimize: int = 0) -> bytes:
    return UNCHECKED_HEADER + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    )


def compile_module(source: str, name: str) -> str:
    """Base64 in, base64 out."""
    return b64encode(bytecode(b64decode(source), name)).decode()


def compile_library(
    starting_modules: list[str], numpy_folder: str, patches: dict[str, str]
) -> dict[str, tuple[bool, str]]:
    """For each file of the library: whether it is needed at the start, and its content in base64."""
    sys.path.append(numpy_folder)
    for module in starting_modules:
        importlib.import_module(module)
    modules = [module for name, module in sys.modules.items() if not name.startswith(EVENT_LOOP)]
    specs = [getattr(module, "__spec__", None) for module in modules]
    loaded = {spec.origin for spec in specs if spec}  # modules built into the interpreter name no file

    standard_library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(standard_library) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}
    for path in Path(numpy_folder, "numpy").rglob("*"):
        if path.suffix in (".py", ".so") and NUMPY_DEVELOPMENT_FOLDERS.isdisjoint(path.parts):
            files[path.relative_to(numpy_folder).as_posix()] = path.read_bytes()
    files |= dict.fromkeys(NUMPY_HELP_TEXTS, b"")

    for name, source in patches.items():
        original = name.replace("__init__", "_real_init")  # for the patch to fall back on
        files |= {original: files.get(name, b"")} | {name: source.encode()}
        loaded |= {name, original}

    library = {}
    for name, content in files.items():
        needed = not loaded.isdisjoint([name, f"{standard_library}/{name}", f"{numpy_folder}/{name}"])
        # The rest of the standard library stays as source: it is seldom wanted and slow to compile.
        if name.endswith(".py") and (needed or name.startswith("numpy/")):
            name, content = name + "c", bytecode(content, name, optimize=2)  # docstrings are half of NumPy
        library[name] = (needed, b64encode(content).decode())
    return library
