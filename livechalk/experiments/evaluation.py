"""Works out an expression of a lecture, noting the values that it sees on the way."""

import math
import reprlib
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from livechalk.experiments.bounds import Budget
from livechalk.experiments.expressions import Expression
from livechalk.experiments.lab import Uncomputed
from livechalk.experiments.mistakes import Reported, Unworkable
from livechalk.experiments.script import Script
from livechalk.experiments.statements import Statement
from livechalk.experiments.widgets import call_text
from livechalk.kit import Reseed
from livechalk.kit.expressions import BUILTINS, evaluate
from livechalk.problems import Mistake, PlacedMistake, Problem, Refusal, suggestion

MOST_SEEN = 12


class Evaluation:
    """With a `seed`, each widget that is not given one gets it. The name `followed` needs no brackets."""

    def __init__(self, script: Script, seed: int | None = None, followed: str = "") -> None:
        self.script, self.seed, self.followed = script, seed, followed
        self.widgets: list[str] = []  # all that were called
        self._seen: dict[str, Any] = {}
        self._defined: dict[str, Any] = {}
        self._budget = Budget()

    def value(self, expression: Expression, line: float = math.inf) -> Any:
        """The expression may use what is defined above `line`."""
        names = {name: self._meaning(name, line, name in expression.uncalled) for name in expression.names}
        try:
            return evaluate(expression.code, names | {"_operate": self._budget.operate})
        except Mistake, Reported, Uncomputed, Refusal:
            raise
        except Exception as error:
            raise Unworkable(
                f"this cannot be worked out: {type(error).__name__}: {error}{self.seen()}"
            ) from None

    def seen(self) -> str:
        """The end of a message."""
        notes = [f"{name} = {_Brief().repr(value)}" for name, value in self._seen.items()]
        more = f", and {len(notes) - MOST_SEEN} more" if len(notes) > MOST_SEEN else ""
        return f"; it saw {', '.join(notes[:MOST_SEEN])}{more}" if notes else ""

    def _meaning(self, name: str, line: float, uncalled: bool) -> Any:
        script = self.script
        definition = script.definitions.get(name)
        if definition and definition.line < line:
            return self.definition(definition)
        if name == self.followed:
            return self._call(name)
        if name in script.unreadable:
            raise Reported
        if name in script.experiments or (name in script.lab.names and name not in BUILTINS):
            if uncalled:
                raise Mistake(
                    f"'{name}' must be pinned here; write {name}(), with any settings in the brackets"
                )
            return partial(self._call, name)
        if name in BUILTINS:
            return self._budget.range if name == "range" else BUILTINS[name]
        if definition:
            raise Mistake(f"'{name}' is not defined until line {definition.line}; move it above this claim")
        known = [*script.experiments, *script.definitions, *script.lab.names, *BUILTINS]
        raise Mistake(f"there is no experiment, widget or definition '{name}'; {suggestion(name, known)}")

    def definition(self, statement: Statement) -> Any:
        if statement.name not in self._defined:
            seen, self._seen = self._seen, {}
            try:
                value = self._defined[statement.name] = self.value(statement.expression, statement.line)
            except Mistake as mistake:
                if isinstance(mistake, Unworkable) and self.seed is not None:
                    raise
                raise PlacedMistake(Problem(self.script.lecture.file, statement.line, str(mistake))) from None
            # A definition speaks for the values that went into it.
            self._seen = (
                seen if isinstance(value, Result) or callable(value) else seen | {statement.name: value}
            )
        return self._defined[statement.name]

    def _call(self, name: str, /, *unnamed: Any, **given: Any) -> Result:
        if unnamed:
            raise Mistake(f"name each setting, as in {name}(control=value)")
        experiment = self.script.experiments.get(name)
        widget = experiment.widget if experiment else self.script.lab.widget(name)
        seeds = [
            key for key, it in widget.controls.items() if isinstance(it, Reseed) and self.seed is not None
        ]
        changes = {
            key: widget.check(key, it) for key, it in (dict.fromkeys(seeds, self.seed) | given).items()
        }
        outcome = self.script.lab.outcome(widget, (experiment.defaults if experiment else {}) | changes)
        self.widgets.append(widget.name)
        return Result(call_text(name, given), outcome.values, self._see)

    def _see(self, name: str, value: Any) -> None:
        self._seen[name] = value


class Result:
    """Like the kit's, but it tells `see` of each value that is used, and explains one that does not exist."""

    def __init__(self, call: str, values: dict[str, Any], see: Callable[[str, Any], None]) -> None:
        self._call, self._values, self._see = call, values, see

    def __getattr__(self, name: str) -> Any:
        if name not in self._values:
            raise Mistake(f"{self._call} has no value '{name}'; {suggestion(name, self._values)}")
        self._see(f"{self._call}.{name}", self._values[name])
        return deepcopy(self._values[name])  # other expressions share the original

    def __repr__(self) -> str:
        return self._call


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxdict = MOST_SEEN
        self.maxstring = self.maxother = 80

    def repr_float(self, value: float, level: int) -> str:
        return f"{value:.4g}"
