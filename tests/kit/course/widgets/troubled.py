from collections.abc import Iterator
from itertools import count
from typing import Literal

from livechalk.kit import Frame, Line, Plot, Readout, widget


@widget
def troubled(mood: Literal["fine", "raises", "endless", "hangs"] = "fine") -> Iterator[Frame]:
    """A widget with moods"""
    if mood == "raises":
        raise ValueError("the gradient is missing")
    for step in count() if mood in ("endless", "hangs") else [0]:
        if mood == "hangs" and step == 2000:
            print("hanging")
            for _ in count():
                pass
        plot = Plot(Line([0, 1], [0, step]))
        yield Frame(plot, progress=step / (step + 1) if step else 1, step=Readout("step", step, "d"))
