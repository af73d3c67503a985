"""Write up tracks: results against guidance and estimates, and guidance against what it was before."""

from collections.abc import Iterator, Sequence

from finance.facts import Aspect
from finance.language import Language
from finance.printing import show_period
from graph.guidance.printing import cell_of, claim_of, day_of, say, shown
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.pieces import Line, Piece
from graph.writing.wording import capitalised, listed
from graph.writing.wording import say as say_in_general
from query.guidance import GuidanceQuery, Outcome, Revision, Track
from review.claims import Claim, Stance
from review.drafts import Cell, Exhibit

_MANY = 8  # lines. A wider note keeps no more, and a list of only some of the beats would mislead
_SIDES = {"all_above": (Outcome.ABOVE,), "all_below": (Outcome.BELOW, Outcome.JUST_BELOW)}
_MOST_AUTHORS = 3


def write_expectations(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    found = without_twins([one for finding in findings for one in finding.tracks])
    query = next(need for need in task.needs if isinstance(need, GuidanceQuery))
    tracks = [one for one in found if not one.recast and (one.actual or not query.before)]
    # The lines that can be judged come first, and so are those that a short table keeps.
    tracks = sorted(
        tracks, key=lambda one: (-one.period.end.toordinal() * bool(query.before), not (one.actual or _is_revised(one)))
    )[: query.most]
    told = [one for one in tracks if one.actual] or [one for one in tracks if one.latest]
    lines = [
        Line(
            _outturn(one, language) if one.actual else outlook(one, language),
            task.weight * (1 - place / 20),
            (one.actual,) if one.actual else (),
        )
        for place, one in enumerate(told[: task.told])
    ]
    if not told and tracks:  # Only estimates, of a period that is still to come.
        guides = [one.estimates[-1] for one in tracks[: task.told]]
        lines = [Line(sentences.level(one.figure, language), task.weight) for one in guides if one.figure]
    lines[1:1] = _sides(told, task, language)
    missing = []
    if said := next((one.recast for one in found if one.recast), None):
        text = say("recast", language, words=said.quote)
        lines.append(Line(Claim(text=text, stance=Stance.QUOTATION, evidence=(said,)), task.weight / 2))
        missing.append(
            say("not_comparable", language, lines=listed((one.name for one in found if one.recast), language))
        )
    elif not (tracks or task.optional):
        missing.append(say("no_guidance", language))
    notes = [capitalised(note) for one in tracks if one.actual for note in one.actual.notes]
    notes += [say("bands", language)] * any(one.actual and one.latest and not one.latest.figure for one in tracks)
    is_all_told = (
        len(lines) >= len(tracks)
        and len(tracks) <= 2
        and not any(one.guidance[2:] or (one.estimates and (one.latest or one.estimates[1:])) for one in tracks)
    )
    return Piece(
        lines=tuple(lines),
        exhibits=() if is_all_told else (table_of(tracks, task.title, language),),
        missing=tuple(missing),
        notes=tuple(dict.fromkeys(notes)),
    )


def outlook(track: Track, language: Language) -> Claim:
    """The latest guidance, with what it was before."""
    guides = track.guidance[-2:] if _is_revised(track) else track.guidance[-1:]
    text = say(
        "revised" if _is_revised(track) else "kept" if track.revision else "guided",
        language,
        metric=track.name,
        period=show_period(track.period, language, dates=False),
        revision=say(track.revision, language) if track.revision else "",
        before=shown(guides[0], language),
        now=shown(guides[-1], language),
    )
    return claim_of(text, guides, language)


def without_twins(tracks: list[Track]) -> list[Track]:
    """Keep one track of a line that is guided both as an amount and as growth: the one that has an actual."""

    def gives_way(one: Track) -> bool:
        twins = [other for other in tracks if (other.line, other.period.key) == (one.line, one.period.key)]
        others = [other for other in twins if other.latest and other.aspect is not one.aspect]
        if not one.latest or one.latest.forecast.sequential:
            return False
        if one.aspect is Aspect.LEVEL:
            return not one.actual and any(other.actual for other in others)
        is_alike = any(other.latest and other.latest.evidence.quote == one.latest.evidence.quote for other in others)
        return is_alike and (not one.actual or any(other.actual for other in others))

    return [one for one in tracks if not gives_way(one)]


def _is_revised(track: Track) -> bool:
    return track.revision not in (None, Revision.UNCHANGED)


def _outturn(track: Track, language: Language) -> Claim:
    assert track.actual
    actual, guide = sentences.printed(track.actual, language), track.latest or track.estimates[-1]
    guides, outcome = [guide, *track.disputed[:1]], track.outcome if track.latest else guide.outcome(actual)
    expected = shown(guide, language)
    if guide.figure and not track.latest:
        expected = say("by", language, value=expected, author=sentences.author_of(guide.figure, language))
    elif track.disputed:
        expected = say("either", language, one=expected, other=shown(guides[1], language))
    text = say(
        "outturn" if outcome else "unsettled",
        language,
        metric=capitalised(track.name),
        value=actual.shown,
        when=sentences.when(track.period, language, dates=False),
        outcome=say(outcome, language) if outcome else "",
        whose=say("its_guidance" if track.latest else "an_estimate", language),
        expected=expected,
    )
    return claim_of(text, guides, language, actual)


def _sides(tracks: list[Track], task: Task, language: Language) -> Iterator[Line]:
    """Which lines beat and which missed, where there are too many to tell one by one."""
    for key, outcomes in _SIDES.items() if task.told and len(tracks) > _MANY else ():
        if own := [one for one in tracks if one.outcome in outcomes and one.period.key == tracks[0].period.key]:
            when = sentences.when(own[0].period, language, dates=False)
            text = say(key, language, when=when, metrics=listed((one.name for one in own), language))
            actuals = [sentences.printed(one.actual, language) for one in own if one.actual]
            yield Line(claim_of(text, [one.guidance[-1] for one in own], language, *actuals), task.weight * 0.97)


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
