"""Writing a site into its folder, so that nothing is lost whenever the build stops."""

import json
import os
import shutil
import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from livechalk.problems import Refusal
from livechalk.runtime.cache import cache_folder, digest
from livechalk.site.files import Content, Files, folded, read

MANIFEST = "livechalk-files.json"
STAGING = ".livechalk-staging"
# What hosts and file managers put beside a site. These are neither refused nor touched.
GUESTS = {".git", ".gitignore", ".gitkeep", "CNAME", ".DS_Store", "Thumbs.db", "desktop.ini"}
SOURCE_FOLDERS = ("lectures", "widgets", "templates", "static")


def check_output(out: Path, course_folder: Path, whole: bool = True) -> list[str]:
    """The files that earlier builds wrote in `out`. Refuses a folder that holds anything else."""
    if course_folder.is_relative_to(out) or any(
        out.is_relative_to(course_folder / f) for f in SOURCE_FOLDERS
    ):
        raise Refusal(f"Not building into {out}, where the course's sources are. Choose another --out.")
    if out.exists() and not out.is_dir():
        raise Refusal(f"Not building into {out}, which is a file. Choose another --out.")
    ours, was_whole = read_manifest(out)
    if was_whole and not whole:
        raise Refusal(
            f"Not building into {out}: it holds a whole site, and --only would remove its other lectures. "
            "Leave out --only (unchanged experiments are not run again), or choose another --out."
        )
    present = []
    for name in files_in(out):
        if folded(name) not in ours or (out / name).is_symlink():
            raise Refusal(
                f"Not building into {out}: it holds {name}, which no build wrote. "
                "Move that away, or choose an empty folder with --out."
            )
        present.append(name)
    return present


def read_manifest(out: Path) -> tuple[set[str], bool]:
    """The files that the last build wrote, and whether it built every lecture."""
    try:
        record = json.loads((out / MANIFEST).read_bytes())
        return {folded(name) for name in [MANIFEST, *record["files"]]}, record.get("whole", False)
    except FileNotFoundError, ValueError, KeyError, TypeError:
        return set(), False


def files_in(out: Path, prefix: str = "") -> Iterator[str]:
    if not out.is_dir():
        return
    for entry in sorted(os.scandir(out), key=lambda entry: entry.name):
        if entry.name in GUESTS or prefix + entry.name == STAGING:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(Path(entry), f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


def manifest(names: Iterable[str], whole: bool) -> bytes:
    record = {"version": 1, "whole": whole, "files": sorted(set(names) - {MANIFEST})}
    return json.dumps(record, indent=1).encode()


def publish(files: Files, out: Path, course_folder: Path, whole: bool = True) -> None:
    """Everything that changed is written aside first, and only then renamed into place."""
    staging = out / STAGING
    with FileLock(cache_folder() / "locks" / digest(os.fsencode(out))):
        before = check_output(out, course_folder, whole)
        changed = [(name, files[name]) for name in files if not holds(out / name, files[name])]
        # Pages follow what they use, and until the end the manifest vouches for both sites' files.
        changed.sort(key=lambda file: (not file[0].startswith(("assets/", "files/")), file[0]))
        steps: list[tuple[str, Content]] = [(MANIFEST, manifest([*before, *files], whole)), *changed]
        staging.mkdir(parents=True, exist_ok=True)
        try:
            for number, (_, content) in enumerate(steps):
                (staging / str(number)).write_bytes(read(content))
            (staging / MANIFEST).write_bytes(manifest(files, whole))
            with uninterrupted():
                for number, (name, _) in enumerate(steps):
                    (out / name).parent.mkdir(parents=True, exist_ok=True)
                    (staging / str(number)).replace(out / name)
                remove_stale(out, before, [MANIFEST, *files])
                (staging / MANIFEST).replace(out / MANIFEST)
        finally:
            shutil.rmtree(staging)


def holds(path: Path, content: Content) -> bool:
    return path.is_file() and path.read_bytes() == read(content)


def remove_stale(out: Path, before: list[str], wanted: list[str]) -> None:
    current = {folded(name): name for name in wanted}
    for name in set(before).difference(wanted):
        namesake = current.get(folded(name))
        if namesake and (out / name).samefile(out / namesake):
            continue  # renamed in case only, on a disk that ignores case
        (out / name).unlink()
        with suppress(OSError):
            os.removedirs((out / name).parent)  # stops at the first folder that is not empty


@contextmanager
def uninterrupted() -> Iterator[None]:
    """The renaming takes a moment, and a Ctrl+C in that moment would leave half of each site."""
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
