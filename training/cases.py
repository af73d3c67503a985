"""What the linker should choose: each measure of the examples, among the options that are recalled for it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from finance.facts import Aspect, Basis, Measure, Scope
from finance.period_text import find_periods
from finance.quantities import Quantity
from finance.sources import RESULTS, Source, StoredFact
from finance.spans import blanked
from language.descriptions import Description, described
from language.models import Role, model_language, tuned
from language.parser import NOT_ASKED, context_of
from language.parses import Wording
from language.recall import Option, options_for
from language.tagging import tag
from query import Query, find
from query.cells.lines import in_one_place
from query.figures import Figure
from query.metrics import metrics_of
from storage.cells import digits
from storage.shelf import Shelf
from training.markup import Answer, Ask, Example
from training.parser import focused

_TELLING = 100  # steps, which is three digits


@dataclass
class Case:
    source: str
    wording: Wording
    hint: str
    blank: Query
    options: list[Option]
    right: list[bool | None]  # None: neither right nor wrong, as a metric is that fits and is not stored
    unrecalled: list[Description]  # right lines that are not among the options
    gold: list[StoredFact]
    key: str | None


def cases_of(examples: Sequence[Example], shelf: Shelf, tally: Counter[str], half: int) -> Iterator[Case]:
    """An example that is about no document is put to a report in its language."""
    random, sources = Random(0), {source.name: source for source in shelf.sources()}
    named = {example.document for example in examples}
    reports = [
        one for one in sources.values() if one.identity.kind in RESULTS and one.identity.company and one.name in named
    ]
    placed: dict[str, list[Example]] = {}
    for example in examples:
        own = [one.name for one in reports if one.identity.language == model_language(example.text)]
        placed.setdefault(example.document or random.choice(own), []).append(example)
    for name, own_examples in list(placed.items())[half::2]:
        if name not in sources:
            tally["no document"] += len(own_examples)
            continue
        within = shelf.narrowed(names=(name,))
        (source,) = within.sources()
        facts = within.facts(source.identity.company)
        for example in own_examples:
            for wording, hint, ask, answer in _measures(example, shelf):
                case = _case(wording, hint, ask, answer, source, facts, within)
                tally["not read" if not case else "not recalled" if case.unrecalled else "recalled"] += 1
                yield from filter(None, [case])


def _measures(example: Example, shelf: Shelf) -> Iterator[tuple[Wording, str, Ask, Answer]]:
    text, spans, done = example.text, example.spans, set()
    language = model_language(blanked(text, *spans["<"]))
    parser = tuned(Role.PARSER, language, shelf.reader_base(language))
    for focus, ask in focused(example):
        for side, letter in enumerate((ask.measure, ask.other)):
            if letter not in ask.answers or letter in done or ask.labels & {"breakdown", "words", "market"}:
                continue
            done.add(letter)
            words = context = " ".join(text[start:end] for start, end in sorted(spans[letter]))
            if len({one.measure for one in example.asks}) == 1 and not ask.other:
                dates = [(one.start, one.end) for one in find_periods(blanked(text, *spans["<"]))]
                aside = [one for name in (*NOT_ASKED, "{") for one in spans[name]]
                context = context_of(text, spans[letter], spans["<"], dates + aside)
            (tagging,) = tag(parser, text, spans["<"], example.is_statement, [focus])
            hint = "share" if "share" in ask.labels else "growth" if ask.labels & {"growth", "change"} else ""
            yield Wording(words, context, tagging.metrics[side]), "" if side else hint, ask, ask.answers[letter]


def _case(
    wording: Wording,
    hint: str,
    ask: Ask,
    answer: Answer,
    source: Source,
    facts: list[StoredFact],
    shelf: Shelf,
) -> Case | None:
    """None where the number is on its page and was not read."""
    gold = [one for one in facts if answer.value and _is_printed(one, answer)]
    if answer.value and not (gold or answer.key):
        return None
    gold.sort(key=lambda one: (one.fact.scope is Scope.PARENT) != ("parent" in ask.labels))
    blank = Query(
        company=source.identity.company,
        period=gold[0].fact.period if gold and gold[0].fact.period.fiscal_year else source.identity.period,
        scope=Scope.PARENT if gold and gold[0].fact.scope is Scope.PARENT else Scope.CONSOLIDATED,
        measure=next((one for one in Measure if one in ask.labels), Measure.STATUTORY),
        basis=Basis.FORECAST if "forecast" in ask.labels else None,
        own_measures=True,
    )
    if answer.key and not gold:
        found = find(blank.model_copy(update={"metric": answer.key, "segment": answer.part or ""}), shelf, "en")
        gold = [found.support] if isinstance(found, Figure) and isinstance(found.support, StoredFact) else []
        gold = gold or [one for one in facts if isinstance(found, Figure) and _gives(one, found)]
    gold += [one for one in facts if gold and one not in gold and _repeats(one, gold[0])]
    options = options_for(wording, hint, blank, shelf)
    right = [verdict(option, gold, answer, shelf) for option in options]
    wanted = gold and not any(right)
    unrecalled = [described(one.fact, metrics_of(shelf)) for one in gold[:1] if wanted]
    return Case(
        source.name,
        wording,
        hint,
        blank,
        [replace(one, line=None) for one in options],
        right,
        unrecalled,
        gold,
        answer.key,
    )


def verdict(option: Option, gold: Sequence[StoredFact], answer: Answer, shelf: Shelf) -> bool | None:
    query = option.query
    if option.line:
        if not {one.id for one in gold}.isdisjoint(option.line.cells.values()):
            return True
        fact, cell = option.line.fact, shelf.fact(query.row or 0)
        beside = cell and fact.aspect is not Aspect.LEVEL and any(in_one_place(cell, one) for one in gold)
        texts = {described(one.fact, metrics_of(shelf))[:-1] for one in gold}
        return (
            None
            if beside or option.text[:-1] in texts or (answer.key and not gold and fact.item == answer.key)
            else False
        )
    if query.metric == answer.key and query.segment.casefold() == (answer.part or "").casefold():
        return True
    found = find(query, shelf, "en") if gold else None
    return isinstance(found, Figure) and any(_gives(one, found) for one in gold)


def _is_printed(stored: StoredFact, answer: Answer) -> bool:
    fact = stored.fact
    return answer.page in (None, fact.place.page) and digits(fact) == re.sub(r"\D", "", answer.value or "")


def _gives(stored: StoredFact, figure: Figure) -> bool:
    return stored.fact.period.end == figure.period.end and abs(stored.fact.quantity).agrees_with(abs(figure.quantity))


def _repeats(stored: StoredFact, gold: StoredFact) -> bool:
    one, other = abs(stored.fact.quantity), abs(gold.fact.quantity)
    telling = is_telling(one) and is_telling(other)
    return telling and one.agrees_with(other) and stored.fact.period.end.year == gold.fact.period.end.year


def is_telling(quantity: Quantity) -> bool:
    """A number of few digits may be printed again by chance."""
    return abs(quantity.value) >= _TELLING * quantity.step


def rows_of(sources: Iterable[Source], shelf: Shelf, most: int) -> list[str]:
    """Labels of rows that are no known line item, for the parser to see as measures."""
    facts = (one.fact for source in sources for one in shelf.facts(source.identity.company, source=source.fingerprint))
    plain = re.compile(r"[A-Za-z ,&'-]{8,45}|[\u3400-\u9fff]{3,14}")
    telling = re.compile(
        r"adjust|gaap|underlying|organic|loss|parent|expect|estimat|currency|调整|亏损|母公司|预", re.I
    )
    labels = {fact.label for fact in facts if fact.table is not None and not fact.item and plain.fullmatch(fact.label)}
    labels = {label.lower() for label in labels if not telling.search(label) and not shelf.vocabulary.item_for(label)}
    return Random(0).sample(sorted(labels), min(most, len(labels)))
