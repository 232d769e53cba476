"""Which frames of a run are drawn, on a made-up clock."""

import pytest

from livechalk.kit.pacing import BRIEF, PROMPT, Pace


def pauses(patience, progresses, seconds_each=0.003):
    """The progress at each pause, and whether it was drawn."""
    now, seen = 0.0, []
    pace = Pace(patience, lambda: now)
    for progress in progresses:
        now += seconds_each
        if pace.should_pause(progress):
            seen.append((progress, pace.should_draw()))
            if pace.should_draw():
                pace.drawn()
            pace.begin_slice()
    return seen


def rising(frames, start=0.0):
    return [start + (1 - start) * (n + 1) / frames for n in range(frames)]


def test_a_brief_run_is_waited_for_in_a_drag_but_not_after_a_click():
    assert pauses(BRIEF, rising(10)) == []
    assert pauses(PROMPT, rising(10))[0] == (0.2, True)


@pytest.mark.parametrize(
    "progresses", [rising(100), rising(100, start=0.9), [1] * 100, [0.9] + [0.2] * 99], ids=range(4)
)
def test_a_long_run_shows_by_its_second_frame_whatever_progress_it_claims(progresses):
    assert pauses(BRIEF, progresses[:2])


def test_a_long_run_pauses_more_often_than_it_is_drawn():
    seen = pauses(BRIEF, rising(400))
    assert len(seen) > 100
    assert 15 <= sum(drawn for _, drawn in seen) <= 21
