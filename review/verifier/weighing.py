"""The chance that a statement means the line that has its number, and not another line that differs from it."""

from collections.abc import Sequence

from finance.facts import Form
from language.lines import words_in
from language.parses import Ask
from query.cells.lines import in_one_place
from review.verifier.readings import Reading

# A number that agrees is evidence of which line was meant. These are how often it would agree all the same.
_BORROWED, _BORROWED_IF_ALIKE = 0.3, 0.04  # where the words mean a line that differs
_BY_CHANCE, BY_CHANCE_IF_ROUND = 0.04, 0.2  # where they mean nothing stored
_IF_NARROWED = 2.5  # against a total, where the parser takes the words for something narrower
_TELLING = 100  # a number of this many steps has three digits


def chance_meant(ask: Ask, agreeing: Sequence[Reading], differing: Sequence[Reading]) -> float:
    """Both are likeliest first. It is 0 where a line that the words point to is likelier than any that agrees."""
    if not agreeing:
        return 0
    best, number = agreeing[0], ask.number.quantity if ask.number and not ask.says("at_least", "at_most") else None
    rivals = [one for one in differing if not number or is_pointed_to(ask, one, best)]
    if any(one.link.probability > best.link.probability for one in rivals):
        return 0
    agree, differ, rival = (sum(one.link.probability for one in group) for group in (agreeing, differing, rivals))
    by_chance = 1 if not number else _BY_CHANCE if abs(number.value) >= _TELLING * number.step else BY_CHANCE_IF_ROUND
    if _is_headline(best):  # A company's total is what a narrower figure is most often taken for.
        by_chance = 1 if ask.measure.key else _IF_NARROWED
    borrowed = rival * (_BORROWED if number else 1) + (differ - rival) * _BORROWED_IF_ALIKE
    return agree / (agree + borrowed + by_chance * (1 - agree - differ) + 1e-9)


def is_pointed_to(ask: Ask, rival: Reading, agreeing: Reading) -> bool:
    """Whether the rival is a metric, or its name has a word of the statement that the agreeing line lacks."""
    if rival.query.metric or not (rival.figure.facts and agreeing.figure.facts):
        return True
    its, own = rival.figure.facts[0], agreeing.figure.facts[0]
    sentence = own.fact.quote if own.fact.form is Form.PROSE and not in_one_place(own, its) else ""
    known = words_in(f"{agreeing.figure.metric} {own.fact.label} {own.fact.section} {own.fact.column} {sentence}")
    return not (words_in(ask.measure.words) & words_in(rival.figure.metric)) <= known


def _is_headline(reading: Reading) -> bool:
    facts = [stored.fact for stored in reading.figure.facts]
    return bool(reading.query.metric) and all(fact.statement and not fact.segment for fact in facts)
