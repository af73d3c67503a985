"""Write up one part of a comparison: old beside new in a table, or what only one document has as quotations."""

from collections.abc import Sequence

from finance.language import Language
from finance.printing import show_date, show_period
from finance.sources import Source
from graph.changes.wording import say
from graph.tasks import Compare, Difference, Finding, Quote, Task
from graph.writing.pieces import Line, Piece
from graph.writing.wording import capitalised
from review.claims import Claim, Stance
from review.drafts import Exhibit

_FALLING = 0.7  # each line's claim to the summary, against that of the line before


def write_differences(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    (wanted,) = task.needs
    assert isinstance(wanted, Compare)
    quotes = [quote for finding in findings for quote in finding.quotes]
    if gaps := tuple(finding.gap for finding in findings if finding.gap):
        return Piece(missing=gaps)
    if not quotes:
        return Piece(notes=(say(key, language),) if (key := f"no_{wanted.part}") in say.entries else ())
    if wanted.part is Difference.REWORDED:
        return _side_by_side(task, list(zip(quotes[::2], quotes[1::2], strict=True)), language)
    if wanted.part is Difference.ASKED:
        rows = tuple(
            (_subject(question, language), _cell(question, language), _cell(answer, language))
            for question, answer in zip(quotes[::2], quotes[1::2], strict=True)
        )
        header = tuple(say(key, language) for key in ("topic", "question", "answer"))
        return Piece(exhibits=(Exhibit(title=say("questions", language), header=header, rows=rows),))
    label = say(f"label_{wanted.part}", language, when=name_of(quotes[0].source, language))
    weights = (task.weight * _FALLING**place * (place < task.told) for place in range(len(quotes)))
    return Piece(tuple(_line(label, quote, weight, language) for quote, weight in zip(quotes, weights, strict=True)))


def when_of(source: Source, language: Language) -> str:
    """A source's period, or else its date, or else its name."""
    identity = source.identity
    if identity.period:
        return show_period(identity.period, language, dates=False)
    return show_date(identity.published, language) if identity.published else source.name


def name_of(source: Source, language: Language) -> str:
    if not (source.identity.period or source.identity.published):
        return source.name
    kind = source.identity.kind if source.identity.kind in say.entries else "other"
    return say("named", language, when=when_of(source, language), kind=say(kind, language)).replace("年年", "年")


def _side_by_side(task: Task, pairs: list[tuple[Quote, Quote]], language: Language) -> Piece:
    """The first topic leads the summary, and the table has the rest."""
    lines = [
        _line(
            say("label_before", language, topic=capitalised(quote.heading), when=when_of(quote.source, language)),
            quote,
            task.weight,
            language,
            follows=quote is pairs[0][1],
        )
        for quote in pairs[0]
    ]
    header = (say("topic", language), *(when_of(quote.source, language) for quote in pairs[0]))
    title = say("side_by_side", language)
    rows = tuple((capitalised(new.heading), _cell(old, language), _cell(new, language)) for old, new in pairs[1:])
    return Piece(tuple(lines), (Exhibit(title=title, header=header, rows=rows),) if rows else ())


def _subject(question: Quote, language: Language) -> str:
    topic = capitalised(question.heading)
    return topic if question.new else say("asked_again", language, topic=topic)


def _line(label: str, quote: Quote, weight: float, language: Language, follows: bool = False) -> Line:
    return Line(
        _claim(say("line", language, label=label, words=quote.words), quote), weight, follows=follows, label=label
    )


def _cell(quote: Quote, language: Language) -> Claim:
    return _claim(say("quoted", language, words=quote.words), quote)


def _claim(text: str, quote: Quote) -> Claim:
    return Claim(text=text, stance=Stance.QUOTATION, evidence=(quote.evidence, *quote.continued))
