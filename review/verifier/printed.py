"""A printed name is read whole, whatever small words it holds: "income before income tax", 公允价值变动收益."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product
from typing import TypeVar

from finance.companies import Company
from finance.labels import reduce_label
from finance.spans import Span, overlaps
from review.reading import MetricMention, Reading
from review.reading.lexicon import metric_of
from storage.shelf import Shelf

S = TypeVar("S", bound=Span)


def with_statement_lines(reading: Reading, company: Company, shelf: Shelf) -> Reading:
    """With each line of the company's main statements that the reader took in pieces."""
    for run in _runs(reading):
        lines = {line for pair in pairwise(run) for line in _lines(pair, run, reading.text, company, shelf)}
        for line in sorted(lines, key=lambda line: (line.start - line.end, line.start, line.key)):
            reading = with_name(reading, line)
    return reading


def with_name(reading: Reading, name: MetricMention) -> Reading:
    """Unless it is a known metric already, or only part of something longer: "revenue" in "cost of revenue"."""
    companies = [  # "Acme's Company cars" seems to hold the name "Acme's Company"
        replace(one, end=name.start - 1) if one.start < name.start < one.end < name.end else one
        for one in reading.companies
    ]
    spans: list[Span] = [*reading.metrics, *reading.periods, *reading.quantities, *companies]
    crossed = [span for span in spans if overlaps(span, [name])]
    if any(span.start < name.start or span.end > name.end for span in crossed):
        return reading
    if any((metric.start, metric.end) == (name.start, name.end) for metric in reading.metrics):
        return reading

    def outside(mentions: Sequence[S]) -> tuple[S, ...]:
        return tuple(one for one in mentions if not overlaps(one, [name]))

    rests = [
        replace(word, start=start, end=end, text=reading.text[start:end])
        for word in reading.words
        for start, end in ((word.start, min(word.end, name.start)), (max(word.start, name.end), word.end))
        if start < end
    ]
    return replace(
        reading,
        metrics=(*outside(reading.metrics), name),
        companies=outside(companies),
        periods=outside(reading.periods),
        quantities=outside(reading.quantities),
        cues=outside(reading.cues),
        words=tuple(rests),
    )


def _runs(reading: Reading) -> Iterator[list[Span]]:
    """Its metrics and words, in stretches that no number, period or company interrupts."""
    stops: list[Span] = [*reading.quantities, *reading.periods, *reading.companies]
    names: list[Span] = [*reading.metrics, *reading.words]
    names.sort(key=lambda name: name.start)
    return (list(run) for _, run in groupby(names, lambda name: sum(stop.start < name.start for stop in stops)))


def _lines(
    pair: tuple[Span, Span], run: list[Span], text: str, company: Company, shelf: Shelf
) -> Iterator[MetricMention]:
    """Those that hold both of two neighbouring names."""
    labelled = shelf.facts_labelled(company, [[text[one.start : one.end]] for one in pair])
    lines = [stored.fact for stored in labelled if stored.fact.statement and not stored.fact.segment]
    keys, middle = {reduce_label(line.label): line.item or line.label for line in lines}, run.index(pair[1])
    for first, last in product(run[:middle], run[middle:]) if keys else ():
        if key := keys.get(reduce_label(text[first.start : last.end])):
            yield MetricMention(first.start, last.end, metric_of(key))
