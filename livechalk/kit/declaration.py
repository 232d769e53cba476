"""From a typed function to a widget."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Annotated, Any, Literal, TypeAliasType, get_args, get_origin

from livechalk.kit.controls import Choice, Control, Toggle
from livechalk.kit.frame import Frame
from livechalk.kit.logs import Snapshots
from livechalk.kit.points import Points
from livechalk.kit.sliders import Slider


class Widget:
    """A function whose parameters are controls, and which returns a frame or yields several.

    The first line of its docstring is the experiment's title.
    """

    def __init__(self, function: Callable[..., Frame | Iterator[Frame]]) -> None:
        self.function = function
        self.title = (function.__doc__ or "").strip().partition("\n")[0].removesuffix(".")
        self.controls: dict[str, Control] = {}
        self.defaults: dict[str, Any] = {}
        for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
            if parameter.default is parameter.empty:
                raise TypeError(f"control '{name}' needs a default value")
            control = _control(parameter)
            if isinstance(control, Snapshots) and not self.controls.keys() >= set(control.of):
                raise TypeError(f"'{name}' can take snapshots only of controls declared before it")
            self.controls[name] = control
            try:
                self.defaults[name] = control.check(parameter.default)
            except ValueError as error:
                raise ValueError(f"the default of '{name}' is out of range: {error}") from None

    def _checked(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        checked = {name: self.controls[name].check(value) for name, value in settings.items()}
        for name, value in checked.items():
            if isinstance(control := self.controls[name], Snapshots):
                present = {other: settings.get(other, self.defaults[other]) for other in control.of}
                checked[name] = tuple(self._checked(present | snapshot) for snapshot in value)
        return checked

    def frames(self, settings: Mapping[str, Any]) -> Iterator[Frame]:
        result = self.function(**self.defaults | self._checked(settings))
        frame = None
        for frame in result if isinstance(result, Iterator) else [result]:
            if not isinstance(frame, Frame):
                raise TypeError(f"a widget must return or yield a Frame, not {type(frame).__name__}")
            yield frame
        if frame is None:
            raise TypeError("the widget finished without yielding a Frame")


def widget(function: Callable[..., Frame | Iterator[Frame]] | None = None) -> Widget:
    """Mark the function that a widget file is about."""
    if not callable(function):
        raise TypeError("write @widget with no brackets after it")
    return Widget(function)


def load(name: str) -> Widget:
    """The widget that `widgets/NAME.py` defines."""
    module = import_module(f"widgets.{name}")
    for found in vars(module).values():
        if isinstance(found, Widget) and found.function.__module__ == module.__name__:
            return found
    raise LookupError(f"widgets/{name}.py has no function marked @widget")


def _control(parameter: inspect.Parameter) -> Control:
    """The declared control, completed with what the parameter's name, type and default already say."""
    kind, extras = _unwrapped(parameter.annotation)
    declared = next((extra for extra in extras if isinstance(extra, Control)), None)
    implied = Toggle() if kind is bool else Choice() if get_origin(kind) is Literal else None
    control = declared or implied
    if control is None:
        example = f"{parameter.name}: Annotated[float, Slider(0, 1)]"
        raise TypeError(f"'{parameter.name}' has no control; declare one, as in `{example}`")
    control = replace(control, label=control.label or parameter.name.replace("_", " "))
    if isinstance(control, Slider):
        control.whole = kind is int
    elif isinstance(control, Points):
        control.count = len(parameter.default)
    elif isinstance(control, Choice) and not control.options:
        control.options = {option: str(option) for option in get_args(kind)}
    return control


def _unwrapped(annotation: Any) -> tuple[Any, list[Any]]:
    """The type, and all that `Annotated` adds to it, through any names that `type` statements gave them."""
    if isinstance(annotation, TypeAliasType):
        return _unwrapped(annotation.__value__)
    if get_origin(annotation) is not Annotated:
        return annotation, []
    inner, *added = get_args(annotation)
    kind, extras = _unwrapped(inner)
    return kind, extras + added
