"""When a running widget gives the worker back, and which of its frames are drawn. Times are in seconds."""

from collections.abc import Callable
from time import perf_counter

SLICE = 0.0025  # after this, the next frame ends a slice, and a new setting can have the worker
LATER_SLICE = 0.007  # once a run has been left alone: long enough to go on while the page paints
LEFT_ALONE = 0.1
BETWEEN_DRAWINGS = 0.06  # describing a frame takes time from training

PROMPT = 0.01  # a run this short makes the next display frame even when whole
BRIEF = 0.045  # in a drag, a run this short is drawn only when whole: results teach more than beginnings
STILL_BRIEF = 0.075  # the same just after such a run, or the drag would flicker between the two


class Pace:
    """One run's timing. Its first drawing waits for the whole result if that will come within `patience`."""

    def __init__(self, patience: float, clock: Callable[[], float] = perf_counter) -> None:
        self._patience, self._clock, self._started = patience, clock, clock()
        self._slice_began = 0.0
        self._drawn_at: float | None = None
        self._first_frame: tuple[float, float] | None = None  # its time and its progress

    @property
    def age(self) -> float:
        return self._clock() - self._started

    def begin_slice(self) -> None:
        self._slice_began = self.age

    def should_pause(self, progress: float) -> bool:
        """Asked at each frame."""
        age = self.age
        if self._drawn_at is None and self._worth_waiting(age, min(1, progress)):
            return False
        return age - self._slice_began > (LATER_SLICE if age > LEFT_ALONE else SLICE)

    def _worth_waiting(self, age: float, progress: float) -> bool:
        """The first frame's progress may be mostly remembered work, so the speed is judged from there on."""
        if not self._first_frame:
            self._first_frame = age, progress
            return age < SLICE + self._patience * progress
        age_then, progress_then = self._first_frame
        gained = progress - progress_then
        return gained > 0 and age + (1 - progress) * (age - age_then) / gained < self._patience

    def should_draw(self) -> bool:
        return self._drawn_at is None or self.age - self._drawn_at > BETWEEN_DRAWINGS

    def drawn(self) -> None:
        self._drawn_at = self.age
