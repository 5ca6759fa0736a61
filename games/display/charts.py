"""Figures as the points of an SVG line, in a box of 100 by 100."""

from collections.abc import Sequence


def points(values: Sequence[float | None], top: float, bottom: float) -> list[str]:
    """Evenly from left to right. An unknown value has no point."""
    step, span = 100 / max(len(values) - 1, 1), (bottom - top) or 1
    return [
        f"{index * step:.1f},{(value - top) / span * 100:.1f}"
        for index, value in enumerate(values)
        if value is not None
    ]
