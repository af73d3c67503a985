"""Tracks as a table, with only the columns that some row fills."""

from collections.abc import Sequence

from finance.language import Language
from finance.printing import show_period
from graph.guidance.printing import cell_of, claim_of, day_of, say, shown
from graph.writing import sentences
from graph.writing.wording import capitalised
from graph.writing.wording import say as say_in_general
from query.guidance import Outcome, Track
from review.drafts import Cell, Exhibit

_MOST_AUTHORS = 3


def table_of(tracks: Sequence[Track], title: str, language: Language) -> Exhibit:
    periods = {show_period(one.period, language, dates=False) for one in tracks if not one.period.instant}
    newest = sorted((guide for one in tracks for guide in one.estimates), key=lambda guide: guide.day, reverse=True)
    authors = list(dict.fromkeys(guide.forecast.author for guide in newest))[:_MOST_AUTHORS]
    reported = any(one.actual for one in tracks)
    rows = [_row(one, authors, reported, len(periods) > 1, language) for one in tracks]
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    given = say("column_given", language)
    if given in columns and len(days := {str(row[given]) for row in rows if row[given]}) == 1:
        columns.remove(given)
        dated = {
            say("column_guidance", language): say(
                "dated", language, value=say("column_guidance", language), day=days.pop()
            )
        }
    else:
        dated = {}
    blank = say_in_general("blank", language)
    return Exhibit(
        title=say("titled", language, title=title, period=periods.pop()) if len(periods) == 1 else title,
        header=tuple(dated.get(name, name) for name in columns),
        rows=tuple(tuple(row[name] or blank for name in columns) for row in rows),
    )


def _row(track: Track, authors: list[str], reported: bool, with_period: bool, language: Language) -> dict[str, Cell]:
    latest, actual = track.latest, track.actual
    cells: dict[str, Cell] = {
        "period": show_period(track.period, language, dates=False) if with_period else "",
        "earlier": _earlier(track, language),
        "guidance": _latest(track, language),
        "given": day_of(latest, language) if latest else "",
        "revision": capitalised(say(track.revision, language)) if track.revision else "",
        "actual": sentences.printed(actual, language) if actual else say("not_stated", language) * reported,
        "outcome": _verdict(track.outcome, language),
    }
    row = {say("column_line", language): capitalised(track.name)} | {
        say(f"column_{key}", language): cell for key, cell in cells.items()
    }
    for author in authors:
        guide = next((one for one in track.estimates if one.forecast.author == author), None)
        row[author] = cell_of(guide, language) if guide else ""
        outcome = guide.outcome(actual) if guide and actual else None
        row[say("column_against", language, author=author)] = _verdict(outcome, language)
    return row


def _verdict(outcome: Outcome | None, language: Language) -> str:
    return say(f"short_{outcome}", language) if outcome else ""


def _latest(track: Track, language: Language) -> Cell:
    if not track.disputed:
        return cell_of(track.latest, language) if track.latest else ""
    one, other = track.guidance[-1], track.disputed[0]
    return claim_of(
        say("either", language, one=shown(one, language), other=shown(other, language)), [one, other], language
    )


def _earlier(track: Track, language: Language) -> Cell:
    guides = track.guidance[:-1]
    each = ((shown(one, language), day_of(one, language)) for one in guides)
    texts = [say("dated", language, value=value, day=day) if day else value for value, day in each]
    return claim_of(say_in_general("semicolon", language).join(texts), guides, language) if guides else ""
