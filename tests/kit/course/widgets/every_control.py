from typing import Annotated, Literal

import numpy as np

from livechalk.kit import (
    Axis,
    Buttons,
    Dots,
    File,
    Frame,
    Handle,
    Line,
    Pen,
    Plot,
    Point,
    Points,
    Readout,
    Records,
    Say,
    Seed,
    Several,
    Slider,
    Snapshots,
    Stops,
    Timeline,
    widget,
)


@widget
def every_control(
    height: Annotated[float, Slider(0, 10, 0.5)] = 5.0,
    rate: Annotated[float, Slider(0.001, 10, log=True)] = 0.1,
    count: Annotated[int, Slider(1, 9, resets=("presses",))] = 3,
    dose: Annotated[float, Stops([0, 0.003, 0.1])] = 0.003,
    time: Annotated[int, Timeline(0, 20, seconds=1)] = 20,
    shape: Literal["round", "square"] = "round",
    letter: Literal["a", "b", "c", "d", "e"] = "a",
    flag: bool = False,
    spot: Annotated[tuple[float, float], Point(x=(0, 10), y=(0, 10))] = (2, 2),
    ink: Annotated[tuple, Points(x=(0, 10), y=(0, 10), most=5)] = (),
    presses: Annotated[tuple[str, ...], Buttons({"once": "Once", "often": "Often"}, most=4)] = (),
    ticks: Annotated[tuple[str, ...], Several({"p": "Pea", "q": "Queue"})] = ("q",),
    pins: Annotated[tuple, Snapshots(("height", "spot"), most=2, label="Pin")] = (),
    seed: Seed = 0,
    history: Annotated[dict | None, Records()] = None,
) -> Frame:
    """Every <b>control</b>"""
    settings = {name: value for name, value in locals().items() if name != "history"}
    axes = {"x": Axis("across", 0, 10), "y": Axis("up", 0, 10)}
    return Frame(
        Plot(Line([0, 5, 10], [1, 7.25, 9], label="fixed"), Dots(*spot), Handle("spot", *spot), **axes),
        Plot(Handle("height", 5, height, along="y"), **axes),
        Plot(Dots(*np.reshape(ink, (-1, 2)).T), Pen("ink"), **axes),
        verdict=Say("<i>{count}</i> it is", count=count),
        locked=["spot", "ink"] if letter == "e" else ["presses.once"] if "once" in presses else [],
        files=[File("Notes", "notes.txt", lambda: [Say("count {count}", count=count)])],
        record={"pressed": True} if presses else None,
        remembered=Readout("remembered", len(history)),
        **{name: Readout(name, repr(value)) for name, value in settings.items()},
        double=2 * height,
    )
