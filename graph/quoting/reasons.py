"""Which other figures a figure's move comes from."""

from functools import cache

from finance.language import packaged_yaml


@cache
def drivers_of(key: str) -> tuple[str, ...]:
    """Through any depth, the nearest first. A company seldom explains a profit, and does explain the lines above it."""
    drivers = packaged_yaml("graph.quoting", "drivers.yaml")
    assert isinstance(drivers, dict)
    own = drivers.get(key, [])
    return tuple(dict.fromkeys([*own, *(further for one in own for further in drivers_of(one))]))
