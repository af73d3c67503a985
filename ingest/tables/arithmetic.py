"""Find the sums in a table, and the ones that demonstrably fail."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product

from finance.quantities import Dimension, Quantity
from ingest.cues import says
from ingest.tables.grid import Line

_AMOUNTS = (Dimension.NUMBER, Dimension.MONEY)
_LONGEST_SUM = 60
_SLACK = [0.51 + count**0.5 / 2 for count in range(_LONGEST_SUM + 1)]  # for rounding, by the number of parts
_MOST_BELOW = 20
_MOST_FREE_SIGNS = 4
_HIGHEST_RATE = 12
_TELLING = 200  # in last printed digits: a smaller total may add up by chance


@dataclass(frozen=True, slots=True)
class Sum:
    total: int  # line numbers
    parts: tuple[int, ...]
    plain: bool  # nothing is subtracted, so the parts are a breakdown of the total


@dataclass(frozen=True, slots=True)
class Failure:
    line: Line
    column: int
    expected: float


@dataclass(slots=True)
class Sums:
    found: list[Sum] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)

    @property
    def checked(self) -> set[int]:
        return {number for one in self.found for number in (one.total, *one.parts)}


@dataclass(frozen=True, slots=True)
class _Term:
    line: Line
    values: tuple[float, ...]
    step: float


def find_sums(lines: Sequence[Line], columns: Sequence[int], alike: bool) -> Sums:
    """A line that equals the open lines above it closes them, and takes their place in later sums.

    `alike` says that the columns differ only in period, so that a sum in one must hold in the others.
    """
    terms = [term for line in lines if (term := _term(line, columns))]
    sums = Sums()
    stack: list[_Term] = []
    for term in terms:
        if says("of_which", term.line.label):
            continue
        if closed := _closing(term, stack):
            count, plain = closed
            sums.found.append(Sum(term.line.number, tuple(part.line.number for part in stack[-count:]), plain))
            del stack[-count:]
        elif alike and says("total", term.line.label):
            sums.failures += _failures(term, stack, columns)
        if not says("one_side", term.line.label):  # or the last line of equity would seem to be what is left of it
            stack.append(term)
    totals = {one.total for one in sums.found}
    sums.found += (
        one
        for at, term in enumerate(terms)
        if term.line.number not in totals
        for one in _leading(term, terms[at + 1 : at + _MOST_BELOW])
    )
    return sums


def change_holds(change: Quantity, later: Quantity, earlier: Quantity) -> bool:
    """Whether a printed difference or growth rate agrees with its two columns, allowing for their rounding."""
    slack = (later.step + earlier.step) / 2
    difference = abs(later.value - earlier.value)
    if abs(difference - abs(change.value)) <= slack + change.step / 2:
        return bool(difference)
    if change.unit.dimension is not Dimension.PERCENT or not earlier.value:
        return False
    return abs(difference * 100 / abs(earlier.value) - abs(change.value)) <= change.step / 2 + slack * 100 / abs(
        earlier.value
    )


def _term(line: Line, columns: Sequence[int]) -> _Term | None:
    cells = [line.values.get(column) for column in columns]
    amounts = [cell for cell in cells if cell and cell.unit.dimension in _AMOUNTS]
    if not amounts or len(amounts) < sum(cell is not None for cell in cells):
        return None
    sign = -1 if says("less", line.label) and all(cell.value >= 0 for cell in amounts) else 1
    values = tuple(sign * float(cell.value) if cell else 0.0 for cell in cells)
    return _Term(line, values, float(max(cell.step for cell in amounts)))


def _equal(total: _Term, sums: Sequence[float], count: int) -> bool:
    slack = total.step * _SLACK[count]
    return all(abs(value - expected) <= slack for value, expected in zip(total.values, sums, strict=True))


def _is_telling(total: _Term) -> bool:
    """Whether a match would be more than chance: the line says "total", or has enough digits or columns."""
    sizes = [abs(value) / total.step for value in total.values if value and total.step]
    named = not total.line.label or says("total", total.line.label)
    return bool(sizes) and (named or max(sizes) >= _TELLING or sum(size >= 20 for size in sizes) > 1)


def _closing(total: _Term, stack: list[_Term]) -> tuple[int, bool] | None:
    """How many open lines make the total, and whether by adding alone."""
    if not _is_telling(total):
        return None
    above = stack[: -_LONGEST_SUM - 1 : -1]
    if count := _fewest(total, above, subtracting=False):
        return count, True
    if max(map(abs, total.values)) < _TELLING * total.step:
        return None
    counts = (count for count in range(3, _MOST_FREE_SIGNS + 2) if _with_any_signs(total, stack, count))
    count = _fewest(total, above, subtracting=True) or next(counts, 0)
    return (count, False) if count else None


def _fewest(total: _Term, above: list[_Term], subtracting: bool) -> int:
    """How many of the lines above it add up to it, or else leave it when taken from the highest of them."""
    fitting: Sequence[int] = range(2, len(above) + 1)
    for column, value in enumerate(total.values):  # the first nearly always rules out every count
        parts = [part.values[column] for part in above]
        sums = [0.0, *accumulate(parts)]
        fitting = [
            count
            for count in fitting
            if abs(value - (parts[count - 1] - sums[count - 1] if subtracting else sums[count]))
            <= total.step * _SLACK[count]
        ]
        if not fitting:
            return 0
    return fitting[0]


def _with_any_signs(total: _Term, stack: list[_Term], count: int) -> bool:
    """Whether the last lines make the total with some signs reversed, in at least two columns."""
    if count > len(stack) or sum(map(bool, total.values)) < 2:
        return False
    columns = list(zip(*(part.values for part in stack[-count:]), strict=True))
    slack = total.step * _SLACK[count]
    return any(
        all(
            abs(parts[0] + sum(map(float.__mul__, parts[1:], signs)) - value) <= slack
            for parts, value in zip(columns, total.values, strict=True)
        )
        for signs in product((1.0, -1.0), repeat=count - 1)
    )


def _leading(total: _Term, below: list[_Term]) -> Iterator[Sum]:
    """A total that stands above its parts, as in Chinese statements."""
    if max(map(abs, total.values)) < _TELLING * total.step or not total.step:
        return
    running = [0.0] * len(total.values)
    for count, part in enumerate(below, 1):
        running = [so_far + value for so_far, value in zip(running, part.values, strict=True)]
        if count > 1 and _equal(total, running, count):
            yield Sum(total.line.number, tuple(term.line.number for term in below[:count]), True)
            return
        if abs(running[0]) > 1.5 * abs(total.values[0]):
            return


def _failures(total: _Term, stack: list[_Term], columns: Sequence[int]) -> Iterator[Failure]:
    """Report a total that fails in one column, if its section adds up to it in all the others."""
    sections = total.line.sections
    run = next(
        (count for count, part in enumerate(reversed(stack)) if part.line.sections[: len(sections)] != sections),
        len(stack),
    )
    parts = stack[len(stack) - run :]
    if run < 2 or any(column not in term.line.values for term in (total, *parts) for column in columns):
        return
    sums = [sum(values) for values in zip(*(part.values for part in parts), strict=True)]
    # A column that is translated from another currency magnifies that one's rounding.
    smallest = min((abs(value) for value in total.values if value), default=1)
    slacks = [run * total.step * min(max(abs(value) / smallest, 1), _HIGHEST_RATE) for value in total.values]
    off = [at for at, value in enumerate(total.values) if abs(value - sums[at]) > slacks[at]]
    proofs = [at for at, value in enumerate(total.values) if at not in off and abs(value) >= _TELLING * total.step]
    if len(off) == 1 and any(all(part.values[at] or not part.values[off[0]] for part in parts) for at in proofs):
        yield Failure(total.line, columns[off[0]], sums[off[0]])
