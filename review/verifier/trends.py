"""What a sentence says of a direction without giving its size: "margin improved", "higher than Morrow's"."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from finance.quantity_text import QuantityMention
from review.verifier.directions import direction_of
from review.verifier.marks import Mark, Token, any_has, has, kinds_of
from review.verifier.roles import is_growth
from review.verifier.setting import Setting
from review.verifier.statements import FORECASTING, Role, Stated
from review.verifier.subjects import subject_of
from review.verifier.zones import DIRECTIONS, PACES, Zone, clauses_of, is_naming
from storage.companies import CompanyMention

_SHARED = FORECASTING | {"either_year"}  # what a trend takes from the number that it speaks of


def trends_of(
    tokens: Sequence[Token], spent: Container[Token | None], bound: Sequence[Stated], setting: Setting, text: str
) -> Iterator[Stated]:
    """One for each direction word that no number has accounted for. Of a record, only the rise can be tested."""
    for clause in clauses_of(tokens):
        for word in clause:
            if has(word, *DIRECTIONS, *PACES, "record") and word not in spent and word.end - word.start > 1:
                yield from filter(None, [_trend(word, clause, bound, setting, text)])


def changes_of_pace(bound: Sequence[Stated], zones: Sequence[Zone]) -> Iterator[Stated]:
    """ "Growth slowed to 20%" says that it had been higher."""
    for stated, zone in zip(bound, zones, strict=True):
        rises, falls = any_has(zone.near, "rise", "quickening"), any_has(zone.near, "fall", "slowing")
        if is_growth(zone) and any_has(zone.near, "moved") and rises != falls and not stated.earlier:
            trend = replace(stated, role=Role.TREND, number=None, says=stated.says | {"of_growth"})
            yield replace(trend, direction="rise" if rises else "fall")


def _trend(word: Token, clause: list[Token], bound: Sequence[Stated], setting: Setting, text: str) -> Stated | None:
    """It speaks of the number in its clause, or of the metric there, or else of the number before."""
    place = clause.index(word)
    turn = next((index for index, one in enumerate(clause) if has(one, "than", *PACES)), len(clause))
    own, other = clause[:turn], [one for one in clause[turn + 1 :] if one is not word]
    names_it = isinstance(word, Mark) and bool(word.implies)  # 增收又增利
    subject = subject_of(own[: place + names_it], own[place + 1 :], [], text)
    beside = [one for one in bound if one.number in clause and not one.earlier]
    before = sorted((one for one in reversed(bound) if one.place < word.start), key=lambda one: one.earlier)
    about = next(iter(beside or ([] if subject or any_has(clause[:1], "cause") else before)), None)
    if has(word, "record") and (about is None or about.role not in (Role.LEVEL, Role.SHARE)):
        return None
    if about:
        says = kinds_of(clause) | about.says & _SHARED | ({"of_share"} if about.role is Role.SHARE else set())
        subject = replace(about.subject, loss=about.subject.loss or subject.loss)
        trend = replace(about, role=Role.TREND, subject=subject, number=None, earlier=False, shifted=False, says=says)
    elif subject.keys or (subject and not subject.firm):
        start = min(word.start, clause[turn].start) if other else word.start
        company, period = setting.company_at(start), setting.period_at(start, clause)
        trend = Stated(Role.TREND, subject, company=company, period=period, says=kinds_of(clause))
    else:
        return None
    trend = _with_rival(
        replace(trend, direction="rise" if has(word, "record") else direction_of(word), base=setting.base_in(clause)),
        other,
        text,
    )
    # "Fell faster than" is one comparison, made at its verb.
    return None if has(word, *PACES) and (any_has(clause[:place], *DIRECTIONS) or not trend.rival) else trend


def _with_rival(trend: Stated, other: list[Token], text: str) -> Stated:
    """ "Than Morrow's" and "than capex" name a rival figure, where "than in 2021" names only a base."""
    company = next((one for one in other if isinstance(one, CompanyMention)), None)
    if not (company or any(map(is_naming, other))) or any(isinstance(one, QuantityMention) for one in other):
        return trend
    subject = subject_of(other, [], [], text).after(trend.subject, afresh=True)
    if not company and (subject.keys, subject.firm) == (trend.subject.keys, trend.subject.firm):
        return replace(trend, says=trend.says | {"unclear"}) if subject.soft else trend  # "higher than hoped"
    rival = replace(trend, subject=subject, company=company or trend.company, period=trend.base or trend.period)
    return replace(trend, base=None, period=trend.period or trend.base, rival=replace(rival, base=None))
