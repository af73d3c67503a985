"""Which company and which period hold at each place in a sentence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from finance.periods import PeriodMention
from review.verifier.marks import Mark, Token, any_has, has
from review.verifier.statements import Context
from review.verifier.zones import COMPARING, is_naming
from storage.companies import CompanyMention


class Setting:
    def __init__(self, tokens: Sequence[Token], context: Context) -> None:
        self._context = context
        self._companies = [token for token in tokens if isinstance(token, CompanyMention)]
        self._periods = [token for token in tokens if isinstance(token, PeriodMention)]
        self._compared = {period for period in self._periods if _is_compared_with(period, tokens)}
        self._passed: set[PeriodMention] = set()

    def pass_over(self, tokens: Sequence[Token]) -> None:
        """The period of a figure that is only compared with does not carry on to the next."""
        self._passed.update(token for token in tokens if isinstance(token, PeriodMention))

    def company_at(self, place: int, after: Sequence[Token] = ()) -> CompanyMention | None:
        """ "$5bn for Acme" outranks the company before it, but "$5bn more than Acme" does not."""
        own = takewhile(lambda token: not has(token, *COMPARING), after)
        following = [token for token in own if isinstance(token, CompanyMention)]
        before = [company for company in self._companies if company.start <= place]
        return next(iter([*following, *reversed(before), *self._companies]), self._context.company)

    def period_at(self, place: int, *circles: Sequence[Token]) -> PeriodMention | None:
        """From the narrowest circle of tokens that has one: the last before that place, or else the next."""
        mains = [period for period in self._periods if period not in self._compared | self._passed]
        for periods in (*([one for one in mains if one in circle] for circle in circles), mains):
            if periods:
                return self._completed(next((one for one in reversed(periods) if one.start < place), periods[0]))
        return self._context.period

    def named_in(self, tokens: Sequence[Token]) -> PeriodMention | None:
        return next((self._completed(period) for period in self._periods if period in tokens), None)

    def base_in(self, tokens: Sequence[Token]) -> PeriodMention | None:
        return self.named_in([token for token in tokens if token in self._compared])

    def _completed(self, period: PeriodMention) -> PeriodMention:
        """ "Q3" takes the year that was last named."""
        dated = [one for one in self._periods if one.year]
        before = [one for one in reversed(dated) if one.start < period.start]
        nearest = next(iter([*before, *dated]), self._context.period)
        return replace(period, year=period.year or (nearest.year if nearest else None))


def _is_compared_with(period: PeriodMention, tokens: Sequence[Token]) -> bool:
    before = reversed(tokens[: tokens.index(period)])
    marks = list(takewhile(lambda token: isinstance(token, Mark) and not has(token, "pause", "to"), before))[:2]
    during = any_has(marks[:1], "at_least") and not any_has(marks[:1], "than")
    owns = any_has(marks[:1], "on") and any(map(is_naming, tokens[tokens.index(period) + 1 :][:1]))
    if during or owns:  # alone, "over 2022" and "on 2022 revenue" give the sentence its period
        return sum(isinstance(token, PeriodMention) for token in tokens) > 1
    return not period.until and (any_has(marks, *COMPARING) or (any_has(marks[:1], "on") and not period.day))
