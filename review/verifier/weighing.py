"""The chance that a statement means the line that has its number, and not another line that differs from it."""

from collections.abc import Sequence

from finance.facts import Form
from language.lines import words_in
from language.parses import Ask
from query.cells.lines import in_one_place
from query.figures import Calculation
from review.verifier.readings import Reading

# A number that agrees is evidence of which line was meant. These are how often it would agree all the same.
_BORROWED, _BORROWED_IF_ALIKE = 0.3, 0.04  # where the words mean a line that differs
BY_CHANCE, BY_CHANCE_IF_ROUND = 0.04, 0.2  # where they mean nothing stored; the second also for an unlike name
_IF_NARROWED = 2.5  # against a total, where the parser takes the words for something narrower
_LEAD = 2  # how much likelier the agreeing line must be than a row that the words point to
_SURELY_THE_TOTAL = 0.9
_TELLING = 100  # a number of this many steps has three digits


def chance_meant(ask: Ask, agreeing: Sequence[Reading], differing: Sequence[Reading]) -> float:
    """Both are likeliest first. It is 0 where a line that the words point to is about as likely as any that agrees."""
    if not agreeing:
        return 0
    best, number = agreeing[0], ask.number.quantity if ask.number and not ask.says("at_least", "at_most") else None
    rivals = [one for one in differing if not number or is_pointed_to(ask, one, best)]
    if any(one.link.probability * (1 if one.query.metric else _LEAD) > best.link.probability for one in rivals):
        return 0
    agree, differ, rival = (sum(one.link.probability for one in group) for group in (agreeing, differing, rivals))
    is_telling = number and abs(number.value) >= _TELLING * number.step
    is_related = not words_in(ask.measure.words).isdisjoint(words_of(best))
    by_chance = 1 if not number else BY_CHANCE if is_telling and is_related else BY_CHANCE_IF_ROUND
    if _is_headline(best):  # A company's total is what a narrower figure is most often taken for.
        by_chance = 1 if ask.measure.key or isinstance(best.figure.support, Calculation) else _IF_NARROWED
    borrowed = rival * (_BORROWED if number else 1) + (differ - rival) * _BORROWED_IF_ALIKE
    return agree / (agree + borrowed + by_chance * (1 - agree - differ) + 1e-9)


def is_pointed_to(ask: Ask, rival: Reading, agreeing: Reading) -> bool:
    """Whether the rival is a metric, or its name has a word of the statement that the agreeing line lacks."""
    if rival.query.metric or not (rival.figure.facts and agreeing.figure.facts):
        return True
    beside = in_one_place(agreeing.figure.facts[0], rival.figure.facts[0])
    return not (words_in(ask.measure.words) & words_in(rival.figure.metric)) <= words_of(agreeing, not beside)


def may_be_narrower(ask: Ask, reading: Reading) -> bool:
    """Whether the line is a company's total, and the words may well mean a part or a variant of it."""
    return _is_headline(reading) and not ask.measure.key and reading.link.probability < _SURELY_THE_TOTAL


def words_of(reading: Reading, with_sentence: bool = True) -> frozenset[str]:
    facts = [stored.fact for stored in reading.figure.facts[:1]]
    sentences = [fact.quote for fact in facts if with_sentence and fact.form is Form.PROSE]
    names = [f"{fact.label} {fact.section} {fact.column}" for fact in facts]
    return words_in(" ".join([reading.figure.metric, *names, *sentences]))


def _is_headline(reading: Reading) -> bool:
    facts = [stored.fact for stored in reading.figure.facts]
    return bool(reading.query.metric) and all(fact.statement and not fact.segment for fact in facts)
