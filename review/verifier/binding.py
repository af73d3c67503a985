"""Read a sentence into what it states, carrying company, subject and period from clause to clause."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from finance.quantities import Dimension
from finance.quantity_text import QuantityMention
from review.reading import MetricMention, Reading, Word
from review.reading.lexicon import Lexicon, lexicon_of
from review.verifier.lists import unzipped
from review.verifier.marks import KNOWLEDGE, Token, any_has, has, kinds_of, tokens_of
from review.verifier.roles import (
    BOUNDS,
    direction_of,
    direction_word,
    is_growth,
    is_of_whole,
    multiplied,
    role_of,
    unknown_verb,
    without_bound,
)
from review.verifier.senses import in_context
from review.verifier.setting import Setting
from review.verifier.statements import FORECASTING, SHIFTS, Context, Role, Stated
from review.verifier.subjects import Subject, subject_of
from review.verifier.zones import COMPARING, DIRECTIONS, PACES, Zone, clauses_of, is_naming, without_asides, zones_of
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
    return sorted(statements, key=lambda stated: stated.number.start if stated.number else len(text))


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
        self.bound = list(self._looking_ahead())
        self.bound = [self._of_later_period(stated) for stated in self.bound]
        return [self._with_base(stated) for stated in (*self.bound, *self._trends())]

    def _bind(self, zone: Zone, previous: Stated | None) -> Stated:
        zone, bounds = without_bound(zone, previous)
        self.spent.update([*bounds, direction_word(zone, self.text)], zone.own if is_growth(zone) else ())
        role, direction = role_of(zone, previous, self.text, self.lexicon)
        subject, whole = self._subjects(zone, role)
        of_share = previous and not subject and _moves_a_share(zone, role, previous)
        company = self.setting.company_at(zone.number.start, zone.after)
        turn = max((index for index, token in enumerate(zone.near) if has(token, *COMPARING)), default=0)
        named = self.setting.named_in(zone.own[turn:])
        says = kinds_of(zone.own) - BOUNDS | kinds_of(bounds) & BOUNDS | kinds_of(zone.far) & _FAR_REACHING
        if previous and not named:
            says |= previous.says & _FAR_REACHING
        if of_share and previous:
            says, whole = says | {"of_share"}, previous.whole
        understood = self._understood(subject, zone, previous)
        if role is Role.SHARE and previous and not (subject.firm or whole) and subject.keys == previous.subject.keys:
            understood = previous.subject  # 海外收入5亿元，收入占比3%
        same = previous is None or (company == previous.company and understood.keys in ((), previous.subject.keys))
        earlier = same and role is not Role.CHANGE and not says & FORECASTING and _is_earlier(zone, previous, subject)
        like = next((one for one in reversed(self.bound) if one.dimension is zone.number.quantity.unit.dimension), None)
        moved_from = like and like.dimension is not Dimension.PERCENT and any_has(zone.lead, "from", "than")
        if role is Role.LEVEL and like and not (subject or moved_from) and (earlier or like.earlier):
            role, whole = like.role, like.whole  # "grew 5%, against 3% in 2021"
        unnamed = [*zone.lead, *takewhile(lambda one: not is_naming(one), zone.near)]
        if role is Role.LEVEL and like and (than := next((one for one in unnamed if has(one, "than")), None)):
            direction = direction_of(than)
            self.spent.add(than)
        if earlier:
            self.setting.pass_over(zone.own[turn:])
        mates = [token for one in self.zones if one.clause == zone.clause for token in one.own]
        return Stated(
            role,
            understood,
            zone.number,
            self.uppers.get(zone.number),
            company,
            named if earlier and named else self.setting.period_at(zone.number.start, zone.own, mates),
            base=None if earlier else self.setting.base_in(zone.own),
            whole=whole,
            direction=direction,
            earlier=earlier,
            shifted=earlier and not named,
            verb=unknown_verb(zone, subject, self.text) if role is not Role.CHANGE else "",
            says=says,
        )

    def _subjects(self, zone: Zone, role: Role) -> tuple[Subject, Subject]:
        """Its own, and for a share that of the whole."""
        near, after, whole = (
            zone.near,
            list(takewhile(lambda one: not has(one, "than", "versus"), zone.after)),
            Subject(),
        )
        if of := multiplied(zone, self.text):
            near, after = [one for one in near if one not in of], []
            whole = subject_of(of, [], [], self.text)
        elif role is Role.SHARE:
            place = max((index for index, token in enumerate(near) if has(token, "share_of")), default=len(near))
            of = after if is_of_whole(zone, self.text) else []
            if not any(map(is_naming, (*zone.far, *near))):  # "spent 7% of revenue on R&D", "made 7% of it in Asia"
                ends = (
                    index
                    for index, (one, name) in enumerate(pairwise(of))
                    if has(one, "on", "in", "from") and is_naming(name)
                )
                of = of[: next(ends, len(of))]
            whole = subject_of(near[place:], of, [], self.text)
            near, after = near[:place], after[len(of) :]
        return subject_of(near, after, zone.far, self.text), whole

    def _understood(self, subject: Subject, zone: Zone, previous: Stated | None) -> Subject:
        since = previous.number.end if previous and previous.number else 0
        between = [token for token in self.tokens if since <= token.start < zone.number.start]
        afresh = not previous or any_has(zone.own, "total") or any(isinstance(one, CompanyMention) for one in between)
        subject = subject.after(previous.subject if previous else self.context.subject, afresh)
        if zone.number.quantity.unit.dimension is Dimension.MONEY:
            return replace(subject, keys=tuple(KNOWLEDGE["as_amounts"].get(key, key) for key in subject.keys))
        if zone.number.quantity.unit.dimension is not Dimension.PER_SHARE:
            return subject
        keys = [KNOWLEDGE["per_share"].get(key, key) for key in subject.keys]
        count = next((f"eps_{kind}" for kind in kinds_of(zone.after) & {"basic", "diluted"}), "eps")
        return replace(subject, keys=tuple(count if key == "eps" else key for key in keys))

    def _looking_ahead(self) -> Iterator[Stated]:
        """ "At 46%, gross margin ..." and "$9bn of Acme's $14bn operating income" name their metric later."""
        subjects = [
            replace(one.subject, keys=one.subject.keys or one.whole.keys)
            if " ".join(before.subject.firm).istitle()
            else one.subject
            for before, one in pairwise(self.bound)
        ]
        subjects.append(subject_of(self.tokens, [], [], self.text))
        whole = Subject()
        for stated, zone, following in zip(self.bound, self.zones, subjects, strict=False):
            own, whole = stated.subject, stated.whole or whole
            unnamed = not any(isinstance(token, MetricMention) for token in (*zone.far, *zone.own))
            part_of_next = any_has(zone.after[:1], "of") and not any(map(is_naming, zone.after))
            part_of_next |= not own.keys and own.firm == following.firm  # "Cloud gave $2bn, or 7%, of sales"
            if unnamed and following.keys and (not own or (part_of_next and zone is not self.zones[-1])):
                own = replace(own if own.firm else following, keys=following.keys)
            yield replace(stated, subject=own if own.keys else replace(own, keys=whole.keys))

    def _of_later_period(self, stated: Stated) -> Stated:
        """In "rose 4% from $8bn in 2020 to $9bn in 2021" the nearest period to the 4% is not its own."""
        passed = [one.period for one in self.bound if one.earlier and not one.shifted]
        if stated.earlier or stated.period not in passed:
            return stated
        own = self.setting.period_at(stated.number.start if stated.number else 0) or stated.period
        return replace(stated, period=next((one.period for one in self.bound if one.period not in passed), own))

    def _with_base(self, stated: Stated) -> Stated:
        """A change is measured from the earlier figure of its subject, and that figure lies as far back as it says."""
        kin = [one for one in self.bound if one.subject.keys == stated.subject.keys and one.company == stated.company]
        if stated.shifted:
            if named := next((one.base for one in kin if one.base), None):
                return replace(stated, period=named, shifted=False)
            period = next((one.period for one in kin if not one.earlier), stated.period)
            return replace(stated, period=period, says=stated.says.union(*(one.says & SHIFTS for one in kin)))
        if stated.role is Role.LEVEL and stated.period and stated.period.until and any(one.shifted for one in kin):
            return replace(stated, period=stated.period.until)  # "between 2020 and 2022, from $8bn to $6bn"
        levels = [one for one in kin if one.earlier and one.role is not stated.role and one.number]
        if stated.role in (Role.LEVEL, Role.SHARE) or stated.base or stated.says & SHIFTS or not levels:
            return stated
        place = stated.number.start if stated.number else 0
        level = min(levels, key=lambda one: abs(one.number.start - place) if one.number else 0)
        return replace(stated, base=None if level.shifted else level.period, says=stated.says | level.says & SHIFTS)

    def _trends(self) -> Iterator[Stated]:
        for clause in clauses_of(self.tokens):
            for place, word in enumerate(clause):
                if has(word, *DIRECTIONS, *PACES) and word not in self.spent and word.end - word.start > 1:
                    yield from filter(None, [self._trend(clause[:place], word, clause[place + 1 :])])

    def _trend(self, before: list[Token], word: Token, after: list[Token]) -> Stated | None:
        """It speaks of the number in its clause, or of the metric there, or else of the number before."""
        clause = [*before, word, *after]
        turn = next((place for place, one in enumerate(clause) if has(one, "than", *PACES)), len(clause))
        own, other = clause[:turn], [one for one in clause[turn + 1 :] if one is not word]
        subject = subject_of(own[: len(before)], own[len(before) + 1 :], [], self.text)
        beside = [one for one in self.bound if one.number in clause and not one.earlier]
        earlier = [one for one in reversed(self.bound) if one.number and one.number.start < word.start]
        earlier.sort(key=lambda one: one.earlier)
        about = next(iter(beside or ([] if subject or any_has(clause[:1], "cause") else earlier)), None)
        if about is None and not (subject.keys or (subject and not subject.firm)):
            return None
        place = min(word.start, clause[turn].start) if other else word.start
        company, period = self.setting.company_at(place), self.setting.period_at(place, clause)
        trend = Stated(Role.TREND, subject, company=company, period=period, says=kinds_of(clause))
        if about:
            says = trend.says | about.says & FORECASTING | ({"of_share"} if about.role is Role.SHARE else set())
            trend = replace(about, role=Role.TREND, number=None, earlier=False, shifted=False, says=says)
            trend = replace(trend, subject=replace(about.subject, loss=about.subject.loss or subject.loss))
        trend = replace(trend, direction=direction_of(word), base=self.setting.base_in(clause))
        trend = self._with_rival(trend, other)
        # "Fell faster than" is one comparison, made at its verb.
        return None if has(word, *PACES) and (any_has(before, *DIRECTIONS) or not trend.rival) else trend

    def _with_rival(self, trend: Stated, other: list[Token]) -> Stated:
        """ "Than Morrow's" and "than capex" name a rival figure, where "than in 2021" names only a base."""
        company = next((one for one in other if isinstance(one, CompanyMention)), None)
        if not (company or any(map(is_naming, other))) or any(isinstance(one, QuantityMention) for one in other):
            return trend
        subject = subject_of(other, [], [], self.text).after(trend.subject, afresh=True)
        if not company and (subject.keys, subject.firm) == (trend.subject.keys, trend.subject.firm):
            return replace(trend, says=trend.says | {"unclear"}) if subject.soft else trend  # "higher than hoped"
        rival = replace(trend, subject=subject, company=company or trend.company, period=trend.base or trend.period)
        return replace(trend, base=None, period=trend.period or trend.base, rival=replace(rival, base=None))


def _moves_a_share(zone: Zone, role: Role, previous: Stated) -> bool:
    """ "9.4% of revenue, down 1.6 points"."""
    return (
        role is Role.CHANGE and previous.role is Role.SHARE and zone.number.quantity.unit.dimension is Dimension.POINTS
    )


def _is_earlier(zone: Zone, previous: Stated | None, subject: Subject) -> bool:
    """Whether it is the figure that the sentence compares with: "from $4bn", "against $4bn a year ago"."""
    if previous and subject.firm and subject.firm != previous.subject.firm:
        return False
    opening = previous and any_has(zone.own, "since_opening") and not any_has(zone.own, *DIRECTIONS)
    if (opening or any_has(zone.own, "year_before")) and not any_has(zone.lead, "to"):
        return True
    opened = list(takewhile(lambda token: not has(token, "to", "is"), zone.lead))
    if previous is None:
        return any_has(opened, "from")
    return any_has(opened, *COMPARING) or (previous.role is Role.CHANGE and any_has(opened, "on"))
