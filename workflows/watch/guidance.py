"""What a call or a release does to the guidance, from the tracker's records. Both sides are quoted."""

from finance.companies import Company
from finance.language import Language
from finance.periods import Part
from finance.printing import show_date, show_period
from finance.sources import Kind, Source
from query.guidance import GuidanceQuery, Guide, Revision, Track, track
from review.rendering import cite
from storage.shelf import Shelf
from storage.visibility import dated
from workflows.watch.wording import say

_MOST = 12


def changes(source: Source, company: Company, shelf: Shelf, language: Language) -> list[str]:
    """Revisions first, then new guidance, yearly targets that were not repeated, and what stays as it was."""
    reported = source.identity.period.end if source.identity.period else dated(source)
    earlier = [one for one in shelf.sources(company) if dated(one) <= dated(source)]
    then = shelf.narrowed(names=tuple(one.fingerprint for one in earlier))
    tracks = [
        one
        for one in track(GuidanceQuery(company=company, after=reported, given_by=reported), then, language)
        if one.latest
    ]
    own = [one for one in tracks if one.guidance[-1].stored.source == source]
    same = [one for one in own if one.revision is Revision.UNCHANGED]
    told: dict[tuple[str, str, str, str], list[Track]] = {}  # One sentence may guide two things.
    for one in sorted((one for one in own if one not in same), key=lambda one: one.revision is None):
        before, now = one.guidance[-2:][0], one.guidance[-1]
        form = "guided" if before.evidence.quote == now.evidence.quote else "shifted"
        told.setdefault(
            (form, _quoted(now, language), _quoted(before, language), show_date(before.day, language)), []
        ).append(one)
    calls = (one for one in earlier if one.identity.kind is Kind.TRANSCRIPT and dated(one) < dated(source))
    previous = next(calls, None) if source.identity.kind is Kind.TRANSCRIPT else None
    for one in tracks:
        last = one.guidance[-1]
        if (
            last.stored.source == previous
            and one.period.part is Part.YEAR
            and last.figure
            and not last.stored.fact.segment
        ):
            told.setdefault(("not_repeated", "", _quoted(last, language), show_date(last.day, language)), []).append(
                one
            )
    texts = [
        say(form, language, topic=_topics(alike, language), now=now, before=before, day=day)
        for (form, now, before, day), alike in told.items()
    ]
    texts[_MOST:] = [say("more", language, count=len(texts) - _MOST)] if texts[_MOST:] else []
    return texts + [say("unchanged", language, topics=_topics(same, language))] * bool(same)


def _quoted(guide: Guide, language: Language) -> str:
    quote = say("quoted", language, quote=guide.evidence.quote)
    return say("cited", language, text=quote, source=cite(guide.evidence, language))


def _topics(tracks: list[Track], language: Language) -> str:
    named = {
        (one.line, one.period.key): say(
            "topic", language, period=show_period(one.period, language, dates=False), name=one.name
        )
        for one in reversed(tracks)
    }
    return say("semicolon", language).join(reversed(named.values()))
