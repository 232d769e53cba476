"""Roughly what training costs in a browser, in microseconds, so that a run knows when to pause.

An estimate, unlike a clock, is the same every time. The constants are rough measurements, on the slow side.
"""

from engine.network import Network

PER_STEP, PER_MEASUREMENT, PER_LAYER = 45, 15, 3  # whatever the size of the data
PER_WEIGHT, PER_UNIT, PER_NOISY_UNIT, PER_FILTER_POSITION = 0.0008, 0.008, 0.015, 0.004  # for each example
PASSES_IN_A_STEP = 2.5  # one forward, and a dearer one back


def forward_cost(network: Network, examples: int) -> float:
    units = sum(len(layer.weights) for layer in network.layers)
    fixed, each = PER_LAYER * len(network.layers), PER_WEIGHT * len(network.parameters) + PER_UNIT * units
    if network.batch_norm or network.dropout:
        fixed, each = 2 * fixed, each + PER_NOISY_UNIT * units
    if network.kernel:
        each += PER_FILTER_POSITION * network.inputs * len(network.layers[0].weights)
    return fixed + each * examples


def update_cost(network: Network, examples: int) -> float:
    return PER_STEP + PASSES_IN_A_STEP * forward_cost(network, examples)


def measuring_cost(network: Network, examples: int) -> float:
    return PER_MEASUREMENT + forward_cost(network, examples)
