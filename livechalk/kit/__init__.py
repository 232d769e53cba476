"""Everything that a widget imports. It runs in the reader's browser, so it needs only NumPy."""

from livechalk.kit.bars import Bars, histogram
from livechalk.kit.controls import Choice, Reseed, Seed, Toggle
from livechalk.kit.declaration import widget
from livechalk.kit.fields import Contours, Heat, Links
from livechalk.kit.frame import File, Frame, Readout
from livechalk.kit.handles import Handle, Pen
from livechalk.kit.layers import Arrows, Band, Dots, Line, Note, Rule, Span
from livechalk.kit.logs import Buttons, Records, Several, Snapshots
from livechalk.kit.marks import Colour, Layer
from livechalk.kit.memory import remember
from livechalk.kit.panels import Link, Panel, Plot, Table, Text
from livechalk.kit.points import Point, Points
from livechalk.kit.scales import Axis
from livechalk.kit.sliders import Slider, Stops, Timeline
from livechalk.kit.stopwatch import time_taken
from livechalk.kit.words import Say, Words

__all__ = [
    "Arrows", "Axis", "Band", "Bars", "Buttons", "Choice", "Colour", "Contours", "Dots", "File", "Frame",
    "Handle", "Heat", "Layer", "Line", "Link", "Links", "Note", "Panel", "Pen", "Plot", "Point", "Points",
    "Readout", "Records", "Reseed", "Rule", "Say", "Seed", "Several", "Slider", "Snapshots", "Span",
    "Stops", "Table", "Text", "Timeline", "Toggle", "Words", "histogram", "remember", "time_taken",
    "widget",
]  # fmt: skip
