"""The progress bar of slow work."""

from collections.abc import Iterable

lazy from tqdm import tqdm


def progress[T](work: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """`work`, with a bar on a terminal once it has taken a second."""
    layout = "{desc} {bar} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
    return tqdm(work, label, total, leave=False, delay=1, disable=None, bar_format=layout)
