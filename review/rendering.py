"""A draft as Markdown, with a numbered note for each piece of evidence."""

import re
from collections.abc import Iterable, Iterator

from finance.language import Language
from finance.printing import show_period
from finance.sources import Source
from review.claims import Claim, Evidence, Figure, Stance
from review.drafts import Chart, Draft, Exhibit
from review.wording import say

DOUBTFUL = 0.9
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~]|&(?=#?\w+;)")
_LONGEST_QUOTE = 240


def markdown(draft: Draft, disclosure: str = "") -> str:
    notes = numbered(draft)
    parts = [f"# {escape(draft.title)}" if draft.title else "", *_body(draft, notes)]
    for heading, lines in (
        ("choices", [f"{choice.label}: {choice.question}" for choice in draft.choices]),
        ("missing", draft.missing),
        ("method", draft.notes),
    ):
        if lines:
            parts += [f"## {say(heading, draft.language)}", "\n".join(f"- {escape(line)}" for line in lines)]
    if notes:
        parts += [f"## {say('sources', draft.language)}", "\n".join(_notes(notes, draft.language))]
    if disclosure:
        parts += ["---", escape(disclosure)]
    return "\n\n".join(filter(None, parts)) + "\n"


def numbered(draft: Draft) -> dict[Evidence, int]:
    """The note for each piece of evidence. Cells of one row share a note."""
    rows: dict[tuple[str, int | None, str], int] = {}
    return {item: rows.setdefault((item.fingerprint, item.page, item.quote), len(rows) + 1) for item in draft.evidence}


def plain(draft: Draft) -> str:
    """Only what it says, for a program or a notification."""
    choices = [f"{choice.label}: {choice.question}" for choice in draft.choices]
    return "\n".join([*(claim.text for claim in draft.claims), *draft.missing, *choices])


def cite(item: Evidence, language: Language) -> str:
    """The file, and the most useful way to find the place in it."""
    if item.page:
        return f"{item.source}, {say('page', language, page=item.page)}"
    if item.place.address:
        return f"{item.source}, {item.place.address}"
    return f"{item.source}, {say('line', language, line=item.place.lines[0])}" if item.place.lines else item.source


def assurance(claim: Claim, language: Language) -> str:
    """A claim's confidence, with the reason where a reader would want one."""
    score = say("confidence", language, confidence=claim.confidence)
    return f"{score}: {claim.reason}" if claim.confidence < DOUBTFUL and claim.reason else score


def stated(claim: Claim, language: Language) -> str:
    """Its text, marked where it is someone's judgement."""
    judged = claim.stance in (Stance.INFERENCE, Stance.OPINION)
    return f"[{say(f'stance_{claim.stance}', language)}] {claim.text}" if judged else claim.text


def describe(source: Source, language: Language) -> str:
    """Whose it is, what kind of document, and for which period."""
    identity = source.identity
    parts = (
        identity.company and identity.company.called(language),
        identity.issuer,
        say(f"kind_{identity.kind}", language),
        identity.period and show_period(identity.period, language, dates=False),
    )
    return ", ".join(part for part in parts if part)


def chart_file(chart: Chart) -> str:
    return f"chart-{chart.png[:12]}.png"


def cell_text(cell: Figure | str) -> str:
    return cell.shown if isinstance(cell, Figure) else cell


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def escape(text: str) -> str:
    """Text from people and documents stays text, on one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _body(draft: Draft, notes: dict[Evidence, int]) -> Iterator[str]:
    for section in draft.sections:
        yield f"## {escape(section.heading)}" if section.heading else ""
        yield "\n".join(
            f"- {escape(stated(claim, draft.language))} {_marks(claim.evidence, notes)}"
            f" *({escape(assurance(claim, draft.language))})*"
            for claim in section.claims
        )
        if section.background:
            recalled = [say("background", draft.language), *section.background]
            yield "\n>\n".join(f"> {escape(line)}" for line in recalled)
        yield from (_table(exhibit, notes) for exhibit in section.exhibits)
        yield from (f"![{escape(chart.title)}]({chart_file(chart)})" for chart in section.charts)


def _table(exhibit: Exhibit, notes: dict[Evidence, int]) -> str:
    def cell(value: Figure | str) -> str:
        marks = _marks(value.evidence, notes) if isinstance(value, Figure) else ""
        return f"{escape(cell_text(value))} {marks}".strip()

    rule = ["---", *["---:"] * (len(exhibit.header) - 1)]
    rows = [map(escape, exhibit.header), rule, *(map(cell, row) for row in exhibit.rows)]
    return "\n".join([f"**{escape(exhibit.title)}**\n", *(f"| {' | '.join(row)} |" for row in rows)])


def _marks(evidence: Iterable[Evidence], notes: dict[Evidence, int]) -> str:
    numbers = sorted({notes[item] for item in evidence})
    return f"[{', '.join(map(str, numbers))}]" if numbers else ""


def _notes(notes: dict[Evidence, int], language: Language) -> Iterator[str]:
    for number, item in {number: item for item, number in notes.items()}.items():
        quote = escape(shorten(item.quote, _LONGEST_QUOTE))
        yield f"{number}. {escape(cite(item, language))}, `{item.fingerprint[:12]}`: “{quote}”"
