"""Searching a ladder of ever larger choices for the rung that gives what is wanted, in few trials.

A trial gives a ratio: what that rung came to, over what is wanted.
"""

from collections.abc import Mapping, Sequence

_LEAST_STRIDE = 1.15
_MOST_STRIDE = 2.0


def around(ratios: Mapping[int, float]) -> tuple[int | None, int | None]:
    """The lowest rung that gives too much, and the highest below it."""
    over = min((rung for rung, ratio in ratios.items() if ratio > 1), default=None)
    return max((rung for rung in ratios if over is None or rung < over), default=None), over


def nearest(sizes: Sequence[float], size: float) -> int:
    return min(range(len(sizes)), key=lambda rung: abs(sizes[rung] - size))


def next_rung(sizes: Sequence[float], ratios: Mapping[int, float], steepness: float) -> int | None:
    """None once no rung is left between too little and too much. The result grows as the size to about that power."""
    under, over = around(ratios)
    lowest, highest = 0 if under is None else under + 1, len(sizes) - 1 if over is None else over - 1
    if lowest > highest:
        return None

    def stride(ratio: float) -> float:
        return min(max(float(ratio ** (1 / steepness)), _LEAST_STRIDE), _MOST_STRIDE)

    if under is not None and over is not None:
        part = (1 - ratios[under]) / (ratios[over] - ratios[under])
        aim = sizes[under] + min(max(part, 0.25), 0.75) * (sizes[over] - sizes[under])
    elif under is not None:
        aim = sizes[under] * stride(1 / max(ratios[under], 0.001))
    else:
        aim = sizes[highest + 1] / stride(ratios[highest + 1])
    return min(max(nearest(sizes, aim), lowest), highest)
