"""All that decides a training run, as one value. `replace(recipe, rate=0.1)` is a controlled experiment."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from engine.data import Data
from engine.network import Network
from engine.optimizers import OPTIMIZERS
from engine.training import Run


class Phase(NamedTuple):
    """How a run was trained before step number `until`."""

    until: float
    optimizer: str
    rate: float
    batch_size: int | None
    l1: float
    l2: float


@dataclass(frozen=True)
class Recipe:
    """`target` is data from where the model will be used. `earlier` holds changes made in mid-run."""

    training: Data
    validation: Data
    target: Data | None = None
    hidden: tuple[int, ...] = (10, 10)
    activation: str = "tanh"
    loss: str = "mse"
    init: str = "lecun"
    dropout: float = 0.0
    batch_norm: bool = False
    optimizer: str = "adam"
    rate: float = 0.01
    batch_size: int | None = None
    l1: float = 0.0
    l2: float = 0.0
    earlier: tuple[Phase, ...] = ()
    seed: int = 0

    def network(self) -> Network:
        """The network before training."""
        return Network(
            self.hidden,
            self.activation,
            inputs=self.training.features,
            loss=self.loss,
            seed=self.seed,
            init=self.init,
            dropout=self.dropout,
            batch_norm=self.batch_norm,
        )

    def phase_at(self, step: int) -> Phase:
        """Where phases overlap the later one wins, as when someone goes back and takes another path."""
        phase = Phase(float("inf"), self.optimizer, self.rate, self.batch_size, self.l1, self.l2)
        for before in reversed(self.earlier):
            if step >= before.until:
                break
            phase = before
        return phase

    def trains_like(self, other: Recipe, steps: int) -> bool:
        """Whether the two have the same phases for their first `steps` steps."""
        turns = [0, *(int(phase.until) for phase in self.earlier + other.earlier if phase.until < steps)]
        return all(self.phase_at(step)[1:] == other.phase_at(step)[1:] for step in turns)


class RecipeRun(Run):
    """A run that follows a recipe. Unless `bare`, it records held-out losses and its parameters too."""

    def __init__(self, recipe: Recipe, every: int = 10, bare: bool = False) -> None:
        self.recipe, self.phase = recipe, recipe.phase_at(0)
        parts = {"validation": recipe.validation, "target": recipe.target}
        super().__init__(
            recipe.network(),
            recipe.training,
            OPTIMIZERS[self.phase.optimizer](self.phase.rate),
            batch_size=self.phase.batch_size,
            l1=self.phase.l1,
            l2=self.phase.l2,
            held_out={name: part for name, part in parts.items() if part and not bare},
            every=every,
            snapshots=not bare,
            seed=recipe.seed,
        )

    def continued_as(self, recipe: Recipe) -> RecipeRun:
        """A copy that goes on with a recipe which differs only in what is yet to come."""
        twin = cast(RecipeRun, self.branch())
        twin.recipe = recipe
        return twin

    def _update(self) -> None:
        if (phase := self.recipe.phase_at(self.step)) != self.phase:
            if phase.optimizer != self.phase.optimizer:
                self.optimizer = OPTIMIZERS[phase.optimizer](phase.rate)
            self.phase, self.optimizer.rate, self.l1, self.l2 = phase, phase.rate, phase.l1, phase.l2
            self.batch_size = min(phase.batch_size or len(self.data), len(self.data))
            self._noisy |= self.batch_size < len(self.data)
        super()._update()
