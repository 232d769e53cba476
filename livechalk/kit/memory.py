"""Work not done twice. A widget must give the same frames with or without it."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial, wraps
from inspect import isgeneratorfunction
from typing import Any, cast, overload


@overload
def remember[Function: Callable[..., Any]](function: Function, /) -> Function: ...
@overload
def remember[Function: Callable[..., Any]](*, most: int) -> Callable[[Function], Function]: ...
def remember(function: Any = None, /, *, most: int = 16) -> Any:
    """Keep a function's `most` latest results, by its arguments. The bound keeps memory flat during a drag.

    A generator is kept where it stands: asked for again, it repeats the last thing it yielded and goes on.
    """
    if function is None:
        return partial(cast(Any, remember), most=most)
    if not isgeneratorfunction(function):
        return lru_cache(most)(function)

    @lru_cache(most)
    def started(*arguments: Any, **named: Any) -> _Resumable[Any]:
        return _Resumable(function(*arguments, **named))

    @wraps(function)
    def resumed(*arguments: Any, **named: Any) -> Iterator[Any]:
        try:
            yield from started(*arguments, **named)
        except Exception:
            started.cache_clear()  # a generator that raised would pass for a finished one
            raise

    return resumed


class _Resumable[Result]:
    """Several experiments may follow one generator, each at its own pace."""

    def __init__(self, steps: Iterator[Result]) -> None:
        self._steps = steps
        self._count = 0
        self._latest: Result

    def __iter__(self) -> Iterator[Result]:
        seen = 0
        while seen < self._count or self._advance():
            seen = self._count
            yield self._latest

    def _advance(self) -> bool:
        for self._latest in self._steps:  # noqa: B020
            self._count += 1
            return True
        return False
