"""What a sentence states: each of its numbers, bound to a company, a subject, a period and a direction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise, takewhile

from finance.periods import PeriodMention
from finance.quantities import Dimension, Quantity
from finance.quantity_text import QuantityMention
from review.reading import MetricMention, Reading, Word
from review.reading.lexicon import lexicon_of
from review.verifier.lists import unzipped
from review.verifier.marks import KNOWLEDGE, Mark, Token, any_has, has, tokens_of
from review.verifier.subjects import Subject, subject_of
from review.verifier.zones import COMPARING, DIRECTIONS, Zone, clauses_of, is_naming, without_asides, zones_of
from storage.companies import CompanyMention
from storage.shelf import Shelf

_SHIFTS = ("yoy", "qoq", "since_opening", "year_before")
_BOUNDS = ("about", "at_least", "at_most")


class Role(Enum):
    LEVEL = auto()
    CHANGE = auto()  # an amount, points or a rate, as its unit says
    CAGR = auto()
    SHARE = auto()
    TREND = auto()  # a direction with no number: "margin improved"


@dataclass(frozen=True, slots=True)
class Stated:
    role: Role
    subject: Subject
    number: QuantityMention | None = None
    upper: Quantity | None = None  # where it is a range
    company: CompanyMention | None = None
    period: PeriodMention | None = None
    gloss: PeriodMention | None = None  # the period's dates, in brackets after it
    base: PeriodMention | None = None  # what a change is measured from, where that is named
    whole: Subject = field(default_factory=Subject)  # what a share is a share of
    direction: str | None = None
    earlier: bool = False  # it is the figure that another is compared with
    shifted: bool = False  # and its period is that before `period`
    says: frozenset[str] = frozenset()  # the kinds of mark that bear on it


@dataclass(slots=True)
class Context:
    """What earlier clauses and sentences leave understood."""

    company: CompanyMention | None = None
    period: PeriodMention | None = None
    subject: Subject = field(default_factory=Subject)


def statements_of(reading: Reading, shelf: Shelf, context: Context) -> list[Stated]:
    """In order of their numbers, then the trends. Brings the context up to the end of the sentence."""
    tokens, glosses = without_asides(_strangers_as_words(tokens_of(reading), reading.text, context))
    found: dict[object, Stated] = {}
    binders = [_Binder(row, reading.text, shelf, replace(context)) for row in unzipped(tokens, reading.text, shelf)]
    for binder in binders:
        for stated in binder.statements():
            gloss = next(
                (dates for period, dates in glosses.items() if stated.period and period.end == stated.period.end), None
            )
            found.setdefault(stated.number or (stated.subject, stated.direction), replace(stated, gloss=gloss))
    ending = binders[-1].context
    context.company, context.period, context.subject = ending.company, ending.period, ending.subject
    return sorted(found.values(), key=lambda stated: stated.number.start if stated.number else len(reading.text))


def _strangers_as_words(tokens: list[Token], text: str, context: Context) -> list[Token]:
    """Beside a known company, a name that is not stored is a segment or a customer, and the fact must bear it."""
    if not (context.company or any(isinstance(token, CompanyMention) and token.candidates for token in tokens)):
        return tokens
    return [
        Word(token.start, token.end, text[token.start : token.end])
        if isinstance(token, CompanyMention) and not token.candidates
        else token
        for token in tokens
    ]


def _kinds(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(kind for token in tokens if isinstance(token, Mark) for kind in token.kinds)


def _direction(token: Token) -> str | None:
    return next((kind for kind in ("better", "worse", "flat", "fall", "rise") if has(token, kind)), None)


class _Binder:
    def __init__(self, tokens: list[Token], text: str, shelf: Shelf, context: Context) -> None:
        self.text, self.context, self.lexicon = text, context, lexicon_of(shelf)
        numbers = [token for token in tokens if isinstance(token, QuantityMention)]
        ranges = [(low, high) for low, high in pairwise(numbers) if high.range_end]
        self.uppers = {low: high.quantity for low, high in ranges}
        self.tokens = [one for one in tokens if not any(low.end <= one.start < high.end for low, high in ranges)]
        self.zones = zones_of(self.tokens)
        self.bound: list[Stated] = []
        self.spent: set[Token] = set()  # direction words that a number has accounted for

    def statements(self) -> list[Stated]:
        for zone in self.zones:
            self.bound.append(self._bind(zone))
        stated = [self._with_base(one) for one in self._looking_ahead()]
        self.bound = stated
        stated = [*stated, *self._trends()]
        last = len(self.text)
        self.context = Context(
            self._company_at(last),
            self._period_at(last, []),
            stated[-1].subject if stated else subject_of(self.tokens, [], [], self.text),
        )
        return stated

    def _bind(self, zone: Zone) -> Stated:
        zone, bounds = self._without_bound(zone)
        lead = list(takewhile(lambda token: not is_naming(token), reversed(zone.near)))
        role, direction = self._role(zone, lead)
        subject, whole = self._subject(zone, role)
        earlier = role is not Role.CHANGE and self._is_earlier(zone, lead, subject)
        like = next(
            (one for one in reversed(self.bound) if _dimension(one) is zone.number.quantity.unit.dimension), None
        )
        if role is Role.LEVEL and like and not subject and (earlier or like.earlier):
            role, whole = like.role, like.whole  # "grew 5%, against 3% in 2021"
        if role is Role.LEVEL and like and any_has(lead, "than"):
            direction = next(filter(None, map(_direction, lead)), None)
            self.spent.update(token for token in lead if has(token, "than"))
        periods = [token for token in zone.own if isinstance(token, PeriodMention)]
        bases = [period for period in periods if self._is_base(period)]
        period = self._period_at(
            zone.number.start, zone.own if earlier else [one for one in zone.own if one not in bases], zone
        )
        shifted = earlier and not periods
        doubts = _kinds(zone.far) & {"forecast", "guidance"} | self._inherited(periods)
        return Stated(
            role,
            self._understood(subject, zone),
            zone.number,
            self.uppers.get(zone.number),
            self._company_at(zone.number.start, zone.after),
            period,
            base=self._completed(bases[-1]) if bases and not earlier else None,
            whole=whole,
            direction=direction,
            earlier=earlier,
            shifted=shifted,
            says=_kinds(zone.own) - set(_BOUNDS) | bounds | doubts,
        )

    def _inherited(self, periods: list[PeriodMention]) -> frozenset[str]:
        """A forecast goes on until a new period is named."""
        return self.bound[-1].says & {"forecast", "guidance"} if self.bound and not periods else frozenset()

    def _without_bound(self, zone: Zone) -> tuple[Zone, frozenset[str]]:
        """ "Above $4bn" is a bound, unless it sets the number before it against $4bn."""
        last = zone.near[-1] if zone.near else None
        trailing = _kinds(zone.after[:1]) & set(_BOUNDS) if not any_has(zone.after[:1], "than", "from") else frozenset()
        if last is None or not has(last, *_BOUNDS):
            return zone, trailing
        alike = self.bound and _dimension(self.bound[-1]) is zone.number.quantity.unit.dimension
        if alike and has(last, "than") and not any(is_naming(one) or has(one, *DIRECTIONS) for one in zone.near[:-1]):
            return zone, trailing
        self.spent.add(last)
        return replace(zone, near=zone.near[:-1]), _kinds([last]) & set(_BOUNDS)

    def _role(self, zone: Zone, lead: list[Token]) -> tuple[Role, str | None]:
        number, says = zone.number, _kinds(zone.own)
        dimension = number.quantity.unit.dimension
        word = self._direction_word(zone)
        nouns = [token for token in zone.own if has(token, "growth", "cagr") and not has(token, *DIRECTIONS)]
        if dimension is Dimension.PERCENT and nouns:  # in "growth fell to 5%" the 5% is a rise
            self.spent.update(zone.own)
            return Role.CAGR if "cagr" in says else Role.CHANGE, word and _direction(word)
        if word:
            self.spent.add(word)
            yearly = dimension is Dimension.PERCENT and "yearly" in says
            return Role.CAGR if yearly else Role.CHANGE, _direction(word)
        signed = number.quantity.as_printed[:1] in "+-＋－−–"
        rate = dimension is Dimension.PERCENT and not any_has(lead, "to", *COMPARING)
        unnamed = not any(map(is_naming, zone.own))
        moved = says & {"yoy", "qoq", "since_opening", "change"} and (
            signed or (rate and self._is_amount(zone)) or "change" in says
        )
        if moved or dimension is Dimension.POINTS or (signed and rate and unnamed and self.bound):
            return Role.CHANGE, None
        if number.in_words and dimension is Dimension.MULTIPLE and number.quantity.step < 1:
            return Role.CHANGE, None
        if dimension is Dimension.PERCENT and (says & {"share", "share_of"} or self._of_whole(zone)):
            return Role.SHARE, None
        follows = self.bound and self.bound[-1].role is Role.CHANGE and not any_has(lead, "is", "of", *COMPARING)
        if follows and dimension is Dimension.PERCENT and not unnamed and self._is_amount(zone, surely=True):
            return Role.CHANGE, self.bound[-1].direction  # "sales grew 5% and profit 7%"
        return Role.LEVEL, None

    def _is_amount(self, zone: Zone, surely: bool = False) -> bool:
        kinds = {self.lexicon.dimension(token.key) for token in zone.own if isinstance(token, MetricMention)}
        return Dimension.PERCENT not in kinds and not (surely and kinds <= {None})

    def _of_whole(self, zone: Zone) -> bool:
        return bool(zone.after) and self.text[zone.after[0].start : zone.after[0].end] == "of"

    def _direction_word(self, zone: Zone) -> Token | None:
        """The word that makes the number a change: "rose 5%" and "5% higher", but not "rose to 5%"."""
        place = max((index for index, token in enumerate(zone.near) if has(token, *DIRECTIONS)), default=None)
        if place is not None:
            rest = zone.near[place:]
            settled = any_has(rest[1:], "is") or (any(map(is_naming, rest)) and has(rest[-1], "of"))
            if not (settled or any_has(rest, "to", *COMPARING)):
                return rest[0]
        first = next((token for token in zone.after if not has(token, "narrative", *_SHIFTS)), None)
        if first and has(first, *DIRECTIONS) and not has(first, "verb") and not self.text[: first.end].endswith("ed"):
            return first
        return None

    def _subject(self, zone: Zone, role: Role) -> tuple[Subject, Subject]:
        """Its own, and for a share that of the whole."""
        near, after, whole = zone.near, zone.after, Subject()
        if role is Role.SHARE:
            place = max((index for index, token in enumerate(near) if has(token, "share_of")), default=len(near))
            of = after if self._of_whole(zone) else []
            whole = subject_of(near[place:], of, [], self.text)
            near, after = near[:place], [] if of else after
        elif compared := next((index for index, token in enumerate(after) if has(token, "than", "versus")), None):
            after = after[:compared]
        return subject_of(near, after, zone.far, self.text), whole

    def _understood(self, subject: Subject, zone: Zone) -> Subject:
        earlier = self.bound[-1].subject if self.bound else self.context.subject
        since = self.bound[-1].number if self.bound else None
        between = [one for one in self.tokens if since and since.end <= one.start < zone.number.start]
        afresh = not since or any_has(zone.own, "total") or any(isinstance(one, CompanyMention) for one in between)
        subject = subject.after(earlier, afresh)
        if zone.number.quantity.unit.dimension is Dimension.PER_SHARE:
            subject = replace(subject, keys=tuple(KNOWLEDGE["per_share"].get(key, key) for key in subject.keys))
        return subject

    def _is_earlier(self, zone: Zone, lead: list[Token], subject: Subject) -> bool:
        previous = self.bound[-1] if self.bound else None
        other_company = previous and self._company_at(zone.number.start, zone.after) != previous.company
        if other_company or (previous and (subject.firm or subject.keys not in ((), previous.subject.keys))):
            return False
        if any_has(zone.own, "year_before") and not any_has(lead, "to"):
            return True
        opened = list(takewhile(lambda token: not has(token, "to", "is"), lead))
        after_change = previous is not None and previous.role is Role.CHANGE and any_has(opened, "on")
        return any_has(opened, "from") or (previous is not None and (after_change or any_has(opened, *COMPARING)))

    def _is_base(self, period: PeriodMention) -> bool:
        before = self.tokens[: self.tokens.index(period)]
        marks = list(
            takewhile(lambda token: isinstance(token, Mark) and not has(token, "pause", "to"), reversed(before))
        )[:2]
        compared = any_has(marks, *COMPARING) or (any_has(marks[:1], "on") and not period.day)
        return compared and not period.until

    def _main_periods(self) -> list[PeriodMention]:
        earlier = [one.period.start for one in self.bound if one.earlier and one.period and not one.shifted]
        periods = [token for token in self.tokens if isinstance(token, PeriodMention)]
        return [period for period in periods if not self._is_base(period) and period.start not in earlier]

    def _period_at(self, place: int, own: Sequence[Token], zone: Zone | None = None) -> PeriodMention | None:
        """Its own, else its clause's, else the last before it, else the next, else the context's."""
        mains = self._main_periods()
        mates = [
            token for one in self.zones if zone and one.clause == zone.clause for token in one.own if token in mains
        ]
        named = [token for token in own if isinstance(token, PeriodMention)]
        for periods in (named, [one for one in mains if one in mates], mains):
            if periods:
                return self._completed(next((one for one in reversed(periods) if one.start < place), periods[0]))
        return self.context.period

    def _completed(self, period: PeriodMention) -> PeriodMention:
        """ "Q3" takes the year that was last named."""
        others = [token for token in self.tokens if isinstance(token, PeriodMention) and token.year]
        nearest = next(
            (one for one in reversed(others) if one.start < period.start), next(iter(others), self.context.period)
        )
        return replace(period, year=period.year or (nearest and nearest.year))

    def _company_at(self, place: int, after: Sequence[Token] = ()) -> CompanyMention | None:
        """ "$5bn for Acme" outranks the company before it, but "$5bn more than Acme" does not."""
        companies = [token for token in self.tokens if isinstance(token, CompanyMention)]
        following = [
            one for one in takewhile(lambda token: not has(token, *COMPARING), after) if isinstance(one, CompanyMention)
        ]
        before = [company for company in companies if company.start <= place]
        return next(iter([*following, *reversed(before), *companies]), self.context.company)

    def _looking_ahead(self) -> Iterator[Stated]:
        """ "At 46%, gross margin ..." and "$9bn of Acme's $14bn operating income" name their metric later."""
        for index, (stated, zone) in enumerate(zip(self.bound, self.zones, strict=True)):
            following = (
                self.bound[index + 1].subject
                if index + 1 < len(self.bound)
                else subject_of(self.tokens, [], [], self.text)
            )
            unnamed = not any(isinstance(token, MetricMention) for token in (*zone.far, *zone.own))
            part_of_next = bool(zone.after) and has(zone.after[0], "of") and not any(map(is_naming, zone.after))
            if unnamed and following.keys and ((part_of_next and index + 1 < len(self.bound)) or not stated.subject):
                narrowed = stated.subject if stated.subject.firm else following
                stated = replace(stated, subject=replace(narrowed, keys=following.keys))
            if not stated.subject.keys and stated.whole.keys:
                stated = replace(stated, subject=replace(stated.subject, keys=stated.whole.keys))
            elif not stated.subject.keys and index and self.bound[index - 1].whole.keys:
                stated = replace(stated, subject=replace(stated.subject, keys=self.bound[index - 1].whole.keys))
            yield stated

    def _with_base(self, stated: Stated) -> Stated:
        """A change is measured from the earlier figure of its subject, and that figure lies as far back as it says."""
        kin = [one for one in self.bound if one.subject.keys == stated.subject.keys and one.company == stated.company]
        if stated.shifted:
            shifts = {kind for one in kin for kind in one.says & set(_SHIFTS)}
            named = next((one.base for one in kin if one.base), None)
            return replace(stated, period=named, shifted=False) if named else replace(stated, says=stated.says | shifts)
        if stated.role in (Role.CHANGE, Role.CAGR, Role.TREND) and not stated.base and not stated.says & set(_SHIFTS):
            levels = [one for one in kin if one.earlier and one.role is not stated.role]
            levels.sort(
                key=lambda one: abs(one.number.start - stated.number.start) if one.number and stated.number else 0
            )
            if levels and not levels[0].shifted:
                return replace(stated, base=levels[0].period)
            return replace(stated, says=stated.says | (levels[0].says & set(_SHIFTS))) if levels else stated
        return stated

    def _trends(self) -> Iterator[Stated]:
        for clause in clauses_of(self.tokens):
            for word in (token for token in clause if has(token, *DIRECTIONS) and token not in self.spent):
                stated = self._trend(word, clause)
                if stated:
                    yield self._with_base(stated)

    def _trend(self, word: Token, clause: list[Token]) -> Stated | None:
        beside = [one for one in self.bound if one.number in clause and not one.earlier]
        earlier = [one for one in self.bound if one.number and one.number.start < word.start]
        place = clause.index(word)
        named = subject_of(
            clause[:place],
            list(takewhile(lambda one: not has(one, "faster", "slower"), clause[place + 1 :])),
            [],
            self.text,
        )
        speaks_of = next(iter(beside), None) or (
            earlier[-1] if earlier and not named and not has(clause[0], "cause") else None
        )
        if speaks_of is None and not (named.keys or (named.manners and not named.firm)):
            return None
        bases = [token for token in clause if isinstance(token, PeriodMention) and self._is_base(token)]
        own = [
            token for token in clause if token not in bases and not (self.bound and token not in self._main_periods())
        ]
        against = [one for one in clause[place + 1 :] if isinstance(one, CompanyMention | MetricMention)]
        says = _kinds(clause) | ({"unclear"} if against and any_has(clause[place:], "than") else set())
        trend = Stated(Role.TREND, named, company=self._company_at(word.start), period=self._period_at(word.start, own))
        if speaks_of:
            trend = replace(trend, subject=speaks_of.subject, company=speaks_of.company, period=speaks_of.period)
            if speaks_of.role is not Role.LEVEL:
                trend = replace(trend, whole=speaks_of.whole)
                says |= {"of_share"} if speaks_of.role is Role.SHARE else set()
        return replace(trend, direction=_direction(word), base=self._completed(bases[-1]) if bases else None, says=says)


def _dimension(stated: Stated) -> Dimension | None:
    return stated.number.quantity.unit.dimension if stated.number else None
