"""Read a sentence into what it states, carrying company, subject and period from clause to clause."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from finance.quantities import Dimension
from finance.quantity_text import QuantityMention
from review.reading import Reading, Word
from review.reading.lexicon import Lexicon, lexicon_of
from review.verifier.bases import is_earlier, of_later_period, with_base
from review.verifier.directions import BOUNDS, direction_of, direction_word, unknown_verb, without_bound
from review.verifier.lists import unzipped
from review.verifier.marks import Token, any_has, has, kinds_of
from review.verifier.roles import is_growth, role_of
from review.verifier.senses import in_context
from review.verifier.setting import Setting
from review.verifier.statements import FORECASTING, Context, Role, Stated
from review.verifier.subjects import Subject, subject_of
from review.verifier.tokens import tokens_of
from review.verifier.trends import changes_of_pace, trends_of
from review.verifier.understood import named_in, named_later, understood
from review.verifier.zones import COMPARING, Zone, is_naming, without_asides, zones_of
from storage.companies import CompanyMention
from storage.shelf import Shelf

_PROPER_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_FAR_REACHING = FORECASTING | {"unclear"}  # an opening "excluding ..." or "we expect" governs the clauses after it


def statements_of(reading: Reading, shelf: Shelf, context: Context) -> list[Stated]:
    """In order of their numbers, then the trends. Brings the context up to the end of the sentence."""
    text = reading.text
    tokens = _strangers_as_words(tokens_of(reading), text, context, shelf)
    tokens, glosses = without_asides(list(in_context(tokens, text)))
    binders = [_Binder(row, text, lexicon_of(shelf), replace(context)) for row in unzipped(tokens, text, shelf)]
    found: dict[object, Stated] = {}
    for stated in (stated for binder in binders for stated in binder.statements()):
        glossed = replace(stated, gloss=glosses.get(stated.period.end) if stated.period else None)
        found.setdefault(stated.number or (stated.subject, stated.direction), glossed)
    statements, setting = list(found.values()), binders[-1].setting
    context.company, context.period = setting.company_at(len(text)), setting.period_at(len(text))
    subject = statements[-1].subject if statements else subject_of(tokens, [], [], text)
    context.subject = subject if subject.keys else Subject()
    return sorted(statements, key=lambda stated: stated.place if stated.number else len(text))


def _strangers_as_words(tokens: list[Token], text: str, context: Context, shelf: Shelf) -> list[Token]:
    """Beside a known company, a name that is not stored is a segment or a customer, and the fact must bear it.

    In a later sentence it is so only if that company's facts have it. Otherwise the text has moved on to another.
    """
    name = list(takewhile(lambda token: isinstance(token, Word) and token.text.istitle(), tokens))
    spelt = name and _PROPER_NAME.match(text, name[0].start, min((one.start for one in tokens[len(name) :]), default=0))
    if spelt and context.company:
        tokens = [CompanyMention(*spelt.span(), ()), *(one for one in tokens if one.start >= spelt.end())]
    companies = [token for token in tokens if isinstance(token, CompanyMention)]
    strangers = [company for company in companies if not company.candidates]
    if len(strangers) == len(companies):
        earlier = context.company.candidates if context.company else ()
        strangers = [
            one
            for one in strangers
            if any(shelf.facts_labelled(company, [[text[one.start : one.end]]]) for company in earlier)
        ]
    return [Word(one.start, one.end, text[one.start : one.end]) if one in strangers else one for one in tokens]


class _Binder:
    """Binds each number in turn, since it may take from the one before whatever it leaves unsaid."""

    def __init__(self, tokens: list[Token], text: str, lexicon: Lexicon, context: Context) -> None:
        numbers = [token for token in tokens if isinstance(token, QuantityMention)]
        ranges = [(low, high) for low, high in pairwise(numbers) if high.range_end]
        self.uppers = {low: high.quantity for low, high in ranges}
        self.tokens = [one for one in tokens if not any(low.end <= one.start < high.end for low, high in ranges)]
        self.text, self.lexicon, self.context = text, lexicon, context
        self.zones, self.setting = zones_of(self.tokens), Setting(self.tokens, context)
        self.bound: list[Stated] = []
        self.spent: set[Token | None] = set()  # direction words that a number has accounted for

    def statements(self) -> list[Stated]:
        for zone in self.zones:
            self.bound.append(self._bind(zone, self.bound[-1] if self.bound else None))
        bound = list(named_later(self.bound, self.zones, self.tokens, self.text))
        bound = [of_later_period(stated, bound, self.setting) for stated in bound]
        trends = trends_of(self.tokens, self.spent, bound, self.setting, self.text)
        return [with_base(stated, bound) for stated in (*bound, *trends, *changes_of_pace(bound, self.zones))]

    def _bind(self, zone: Zone, previous: Stated | None) -> Stated:
        zone, bounds = without_bound(zone, previous)
        self.spent.update([*bounds, direction_word(zone, self.text)], zone.own if is_growth(zone) else ())
        role, direction = role_of(zone, previous, self.text, self.lexicon)
        own, whole = named_in(zone, role, self.text)
        subject = understood(own, zone, self.bound, self.context.subject)
        company = self.setting.company_at(zone.number.start, zone.after)
        turn = max((index for index, token in enumerate(zone.near) if has(token, *COMPARING)), default=0)
        named = self.setting.named_in(zone.own[turn:])
        says = kinds_of(zone.own) - BOUNDS | kinds_of(bounds) & BOUNDS | kinds_of(zone.far) & _FAR_REACHING
        if previous and not named:
            says |= previous.says & _FAR_REACHING
        if previous and previous.role is Role.SHARE and zone.dimension is Dimension.POINTS and not own:
            says, whole = says | {"of_share"}, previous.whole  # "9.4% of revenue, down 1.6 points"

        same = previous and company == previous.company and subject.keys in ((), previous.subject.keys)
        earlier = is_earlier(zone, own, previous, bool(same)) and role is not Role.CHANGE and not says & FORECASTING
        if earlier:
            self.setting.pass_over(zone.own[turn:])
        if earlier and same and previous and not subject.firm:
            subject = replace(subject, firm=previous.subject.firm)
        like = next((one for one in reversed(self.bound) if one.dimension is zone.dimension), None)
        if role is Role.LEVEL and like:
            levelled = any(one.role is Role.LEVEL and one.dimension is zone.dimension for one in self.bound)
            moved_from = like.dimension is not Dimension.PERCENT and (levelled or any_has(zone.lead, "from", "than"))
            if (earlier or like.earlier) and not (own or moved_from):
                role, whole = like.role, like.whole  # "grew 5%, against 3% in 2021"
            direction = self._standing(zone) if role is Role.LEVEL else direction
        mates = [token for one in self.zones if one.clause == zone.clause for token in one.own]
        return Stated(
            role,
            subject,
            zone.number,
            self.uppers.get(zone.number),
            company,
            named if earlier and named else self.setting.period_at(zone.number.start, zone.own, mates),
            base=None if earlier else self.setting.base_in(zone.own),
            whole=whole,
            direction=direction,
            earlier=earlier,
            shifted=earlier and not named,
            verb=unknown_verb(zone, own, self.text) if role is not Role.CHANGE else "",
            says=says,
        )

    def _standing(self, zone: Zone) -> str | None:
        """How the number before stands to this one: "$5bn, above the $4bn"."""
        unnamed = [*zone.lead, *takewhile(lambda one: not is_naming(one), zone.near)]
        than = next((one for one in unnamed if has(one, "than")), None)
        self.spent.add(than)
        return direction_of(than)
