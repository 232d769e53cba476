from typing import Annotated

import numpy as np

from engine.arrays import Array, random_stream
from engine.data import Data
from engine.linear import LinearModel
from engine.statistics import label_correlations
from livechalk.kit import Axis, Bars, Dots, Frame, Handle, Line, Plot, Readout, Rule, Say
from livechalk.kit import Seed, Slider, remember, widget

ROWS, FEATURES, NOISE = 40, 30, 0.7
TRUE_WEIGHTS = np.r_[1, -1, 1, np.zeros(FEATURES - 3)]
COUNTS = np.arange(1, FEATURES + 1)


def table(rows: int, seed: int, part: str) -> Data:
    random = random_stream(seed, part)
    x = random.normal(size=(rows, FEATURES))
    return Data(x, x @ TRUE_WEIGHTS + random.normal(0, NOISE, rows))


@remember
def fits(seed: int) -> tuple[Array, Array, Array, Array]:
    """The features from most to least promising, then weights and both losses for each number kept."""
    data = table(ROWS, seed, "train")
    ranking = np.argsort(-label_correlations(data))  # by the training rows alone
    weights = np.zeros((FEATURES, FEATURES))
    for count in COUNTS:
        weights[count - 1, :count] = np.linalg.lstsq(data.x[:, ranking[:count]], data.y)[0]
    models = LinearModel(lambda x: x[:, ranking], weights)
    return ranking, weights, models.loss(data), models.loss(table(200, seed, "validation"))


def judge(kept: int, ranking: Array, validation: Array) -> Say:
    if validation[kept - 1] < 1.15 * validation.min():
        return Say("About right: no other number of features does much better on validation data.")
    if TRUE_WEIGHTS[ranking[kept:]].any():
        return Say("Too few: a feature that matters has been left out.")
    return Say("Too many: the extra weights fit the noise in the training rows.")


@widget
def feature_count(
    kept: Annotated[int, Slider(1, FEATURES, label="features kept")] = FEATURES, seed: Seed = 0
) -> Frame:
    """Thirty columns, of which three matter"""
    ranking, weights, training, validation = fits(seed)
    return Frame(
        Plot(
            Rule(y=NOISE**2, label="noise floor", colour="truth"),
            Line(COUNTS, training, label="training loss", colour="train"),
            Line(COUNTS, validation, label="validation loss", colour="validation"),
            Rule(x=kept, colour="muted"),
            Handle("kept", kept, min(validation[kept - 1], 5), along="x"),
            x=Axis("features kept", 0, FEATURES + 1),
            y=Axis("loss (log scale)", 0.03, 6, log=True),
            title="Both losses",
        ),
        Plot(
            Bars(COUNTS, weights[kept - 1], label="fitted weight", colour="model"),
            Dots(COUNTS, TRUE_WEIGHTS[ranking], label="true weight", colour="truth", size=2.5),
            x=Axis("feature, most promising first", 0, FEATURES + 1),
            y=Axis("weight", -1.7, 1.7),
            title="What the model believes",
        ),
        verdict=judge(kept, ranking, validation),
        train=Readout("training loss", training[kept - 1]),
        validation=Readout("validation loss", validation[kept - 1]),
        best=Readout("best number, by validation", validation.argmin() + 1),
        trains=training.tolist(),
        validations=validation.tolist(),
        rows=ROWS,
        floor=NOISE**2,
    )
