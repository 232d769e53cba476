"""Four ways to let test answers reach a model. Each gives (training, test), with the leak or repaired."""

import numpy as np

from engine.arrays import random_stream
from engine.data import Data, two_classes
from engine.preparation import Standardiser


def training_and_test(data: Data) -> tuple[Data, Data]:
    """Of a 600 / 200 / 200 split. The middle rows are for validation, and nothing here needs tuning."""
    return data[:600], data[800:]


def early_scaling(seed: int, leaky: bool) -> tuple[Data, Data]:
    data = two_classes(1000, seed=seed)
    training, test = training_and_test(data)
    scale = Standardiser(data if leaky else training)
    return scale(training), scale(test)


def duplicate_rows(seed: int, leaky: bool) -> tuple[Data, Data]:
    data = two_classes(1000, seed=seed)
    training, test = training_and_test(data)
    return training + test[:50] if leaky else training, test


def feature_from_label(seed: int, leaky: bool) -> tuple[Data, Data]:
    data = two_classes(1000, seed=seed)
    if leaky:
        giveaway = 2 * data.y - 1 + random_stream(seed, "giveaway").normal(0, 0.5, len(data))
        data = Data(np.column_stack([data.x, giveaway]), data.y)
    return training_and_test(data)


def early_selection(seed: int, leaky: bool) -> tuple[Data, Data]:
    data = two_classes(100, features=1000, gap=0, seed=seed)  # pure noise
    seen = data if leaky else data[:60]
    contrast = seen.x[seen.y == 1].mean(axis=0) - seen.x[seen.y == 0].mean(axis=0)
    data = Data(data.x[:, np.argsort(np.abs(contrast))[-20:]], data.y)
    return data[:60], data[60:]
