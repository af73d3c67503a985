"""A follow-up in a thread, reworded so that it stands alone: "and 2019?" keeps the company and the metric."""

from collections.abc import Sequence

from graph.planner.pieces import Stretch
from review.reading import read
from storage.shelf import Shelf

_REPLACED = (("company", "stranger"), ("period", "latest", "latest_quarter", "latest_year"))


def standing_alone(question: str, earlier: Sequence[str], shelf: Shelf) -> str:
    if not earlier:
        return question
    new = Stretch.of(read(question, shelf))
    if new.all("company", "stranger") and new.all("metric", "word"):
        return question
    old = Stretch.of(read(standing_alone(earlier[-1], earlier[:-1][-8:], shelf), shelf))
    if new.all("metric", "why") or len(new.all("word")) > 2:
        kept = [_said(old, *kinds) for kinds in _REPLACED if not new.all(*kinds)]
        topic = "" if new.all("metric", "word") else _said(old, "word", "metric")
        return " ".join(filter(None, (*kept, topic, _without_and(new))))
    if new.first("year_before") and (last := old.all("period")[-1:]) and last[0].period and last[0].period.year:
        year = last[0].period.year
        said = old.said(last[0]).replace(str(year), str(year - 1)) if str(year) in old.said(last[0]) else None
        said = said or old.said(last[0]).replace(f"{year % 100:02}", f"{(year - 1) % 100:02}")
        return old.whole[: last[0].start] + said + old.whole[last[0].end :]
    return _amended(old, new)


def _amended(old: Stretch, new: Stretch) -> str:
    """The earlier question, with what the new one names in place of its like."""
    adds = bool(new.first("compare", "versus"))
    fragment = any(piece.period and piece.period.year is None for piece in new.pieces)
    year = (
        next((piece.period.year for piece in old.pieces if piece.period and piece.period.year), "") if fragment else ""
    )
    for kinds in (*_REPLACED, ("word",)):
        if new.all(*kinds) and not adds:
            old = old.drop(*kinds)
    return f"{_without_and(new).rstrip('?. ')} {year} {old.text}".replace("  ", " ")


def _said(stretch: Stretch, *kinds: str) -> str:
    return " ".join(dict.fromkeys(stretch.said(piece) for piece in stretch.all(*kinds)))


def _without_and(stretch: Stretch) -> str:
    return stretch.without(stretch.pieces[:1] if stretch.pieces and stretch.pieces[0].kind == "and" else ()).text
