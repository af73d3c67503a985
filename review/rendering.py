"""Claims, citations and sources in words, for any interface to show."""

from itertools import groupby

from finance.language import Language
from finance.sources import Source
from query.figures import Evidence, Figure
from review.claims import Claim, Stance, Verdict
from review.drafts import Cell, Chart, Draft, Exhibit
from review.wording import say

_DOUBTFUL = 0.9


def is_doubtful(claim: Claim) -> bool:
    return claim.verdict is not Verdict.SUPPORTED or claim.confidence < _DOUBTFUL


def urgency(claim: Claim) -> tuple[bool, float]:
    """The order in which a reviewer is shown claims: what no source states, and then the least sure."""
    is_judgement = claim.stance in (Stance.INFERENCE, Stance.OPINION)
    return not is_judgement and claim.verdict is Verdict.SUPPORTED, claim.confidence


def plain(draft: Draft) -> str:
    """Only what it says, for a program or a notification."""
    choices = [f"{choice.label}: {choice.question}" for choice in draft.choices]
    lines = []
    for section in draft.sections:
        lines += [claim.text for claim in section.claims]
        for one in section.exhibits:
            lines += [one.title, *(" | ".join(map(cell_text, row)) for row in (one.header, *one.rows))]
    return "\n".join([*lines, *draft.missing, *choices])


def cite(item: Evidence, language: Language) -> str:
    """The file, and the most useful way to find the place in it."""
    if item.page:
        return f"{item.source}, {say('page', language, page=item.page)}"
    if item.place.address:
        return f"{item.source}, {item.place.address}"
    return f"{item.source}, {say('line', language, line=item.place.lines[0])}" if item.place.lines else item.source


def assurance(claim: Claim, language: Language) -> str:
    """A claim's confidence, with the reason where a reader would want one. A person's own words have none."""
    if claim.author:
        return say("not_checked", language)
    score = say("confidence", language, confidence=claim.confidence)
    return f"{score}: {claim.reason}" if claim.confidence < _DOUBTFUL and claim.reason else score


def stated(claim: Claim, language: Language) -> str:
    """Its text, marked where it is someone's judgement."""
    judged = claim.stance in (Stance.INFERENCE, Stance.OPINION)
    return f"[{say(f'stance_{claim.stance}', language)}] {claim.text}" if judged else claim.text


def describe(source: Source, language: Language) -> str:
    """Whose it is, what kind of document, and for which period."""
    from finance.printing import show_period  # brings the tables of units, which showing a report does not need

    identity = source.identity
    parts = (
        identity.company and identity.company.called(language),
        identity.issuer,
        say(f"kind_{identity.kind}", language),
        identity.period and show_period(identity.period, language, dates=False),
        identity.unread_pages and say("unread_pages", language, pages=_ranges(identity.unread_pages)),
    )
    return ", ".join(part for part in parts if part)


def _ranges(numbers: tuple[int, ...]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def table_name(exhibit: Exhibit, language: Language) -> str:
    return say("table", language, title=exhibit.title, columns=", ".join(filter(None, exhibit.header)))


def chart_file(chart: Chart) -> str:
    return f"chart-{chart.png[:12]}.png"


def cell_text(cell: Cell) -> str:
    return cell.shown if isinstance(cell, Figure) else cell.text if isinstance(cell, Claim) else cell


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
