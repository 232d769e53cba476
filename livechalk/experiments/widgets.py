"""What the builder knows of a widget. It never imports one: all this comes out of Pyodide as data."""

import ast
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from livechalk import kit
from livechalk.kit.controls import Control
from livechalk.kit.wire import unpack
from livechalk.kit.words import texts_in, translate
from livechalk.problems import Mistake, suggestion

type Settings = dict[str, Any]


@dataclass
class Widget:
    name: str
    title: str
    controls: dict[str, Control]
    defaults: Settings

    @classmethod
    def declared(cls, name: str, declaration: dict[str, Any]) -> Self:
        """From what `kit.jobs.declaration` returned."""
        controls = {key: _control(it["class"], it["fields"]) for key, it in declaration["controls"].items()}
        defaults = {key: controls[key].check(value) for key, value in declaration["defaults"].items()}
        return cls(name, declaration["title"] or name.replace("_", " "), controls, defaults)

    def control(self, name: str) -> Control:
        if name not in self.controls:
            raise Mistake(f"'{self.name}' has no control '{name}'; {suggestion(name, self.controls)}")
        return self.controls[name]

    def check(self, name: str, value: Any) -> Any:
        """A control's value in its one normal form, so that equal settings share a result."""
        try:
            return self.control(name).check(value)
        except (ValueError, TypeError) as error:
            raise self._refusal(name, error) from None

    def read(self, name: str, text: str) -> Any:
        """The same, from what an author typed."""
        try:
            return self.check(name, self.control(name).read(text))
        except ValueError as error:
            raise self._refusal(name, error) from None

    def check_handles(self, outcome: Outcome) -> None:
        """Or the page would show a knob that does nothing, or that jumps away from the hand."""
        for mark in outcome.handles:
            name = mark["control"]
            control = self.control(name)
            if mark["kind"] == "pen":
                if not isinstance(control, kit.Points):
                    raise Mistake(f"a Pen adds to a Points control, and '{name}' is not one")
            elif not isinstance(control, kit.Point | kit.Slider | kit.Stops):
                raise Mistake(f"a Handle sets a point or a slider, and '{name}' is neither")
            elif not isinstance(control, kit.Point) and mark["along"] not in ("x", "y"):
                raise Mistake(f'\'{name}\' is one number, so give its Handle along="x" or along="y"')

    def _refusal(self, name: str, error: Exception) -> Mistake:
        return Mistake(f"'{name}' of '{self.name}' cannot be set to that: {error}")


def _control(class_name: str, fields: dict[str, Any]) -> Control:
    if class_name not in kit.__all__:
        raise ValueError(f"{class_name} is not one of the kit's controls")
    options = {"options": dict(fields["options"])} if "options" in fields else {}
    return getattr(kit, class_name)(**fields | options)


def call_text(name: str, settings: Mapping[str, Any]) -> str:
    """A widget at some settings, as an author would write it."""
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in settings.items())})"


class Outcome:
    """A widget's final frame at one setting, from what `kit.jobs.compute` returned."""

    def __init__(self, computed: dict[str, Any]) -> None:
        self._packed = computed["description"]
        try:
            self.values: dict[str, Any] = ast.literal_eval(_NamedNumbers().visit(_tree(computed["values"])))
        except SyntaxError, ValueError:
            raise ValueError(
                "a Frame's named values must be numbers, text, or lists or dicts of them"
            ) from None
        if not computed["repeatable"]:
            raise ValueError(
                "the same settings gave two different results, so readers would not get what the page says; "
                "add the parameter `seed: Seed = 0`, and draw from np.random.default_rng(seed)"
            )

    @cached_property
    def description(self) -> dict[str, Any]:
        return unpack(b64decode(self._packed))

    @cached_property
    def texts(self) -> list[str]:
        return list(texts_in([self.description, self.values]))

    @property
    def handles(self) -> list[dict[str, Any]]:
        """The marks that set a control."""
        marks = (mark for panel in self.description["panels"] for mark in panel.get("marks", {}).values())
        return [mark for mark in marks if "control" in mark]

    def check_gaps(self) -> None:
        """A `Say` is filled in only when it is shown, which would be too late to blame the widget."""
        try:
            translate([self.description, self.values], {})
        except KeyError as gap:
            raise ValueError(f"a Say has the gap {{{gap.args[0]}}} but was given no value for it") from None
        except (ValueError, TypeError) as error:
            raise ValueError(f"a Say cannot be filled in: {error}") from None


def _tree(text: str) -> ast.Expression:
    return ast.parse(text, mode="eval")


class _NamedNumbers(ast.NodeTransformer):
    """`nan` and `inf` have no literal."""

    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(float(node.id))
