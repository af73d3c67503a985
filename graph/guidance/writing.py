"""Write up tracks: results against guidance and estimates, and guidance against what it was before."""

from collections.abc import Iterator, Sequence

from finance.facts import Aspect
from finance.language import Language
from finance.printing import show_period
from graph.guidance.printing import claim_of, say, shown
from graph.guidance.tables import table_of
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.pieces import Line, Piece
from graph.writing.wording import capitalised, listed
from query.guidance import GuidanceQuery, Outcome, Revision, Track
from review.claims import Claim, Stance

_MANY = 8  # lines. A wider note keeps no more, and a list of only some of the beats would mislead
_SIDES = {"all_above": (Outcome.ABOVE,), "all_below": (Outcome.BELOW, Outcome.JUST_BELOW)}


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
    """A line that is guided as an amount and as a rate of growth is told once: as whichever can be judged."""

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
