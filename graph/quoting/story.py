"""What mattered in a period: the sentences of its sources, ranked as an analyst would want them in a note.

A sentence's merit is the weight that `language.roles` gives it, raised by where the company puts it, how often the
company says it, and the size of its amounts and of the move that it explains.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from threading import Lock
from weakref import WeakKeyDictionary

from finance.facts import Statement
from finance.language import HAN, Language
from finance.periods import Period
from finance.quantities import MONETARY, Dimension
from finance.quantity_text import find_quantities
from finance.sources import Kind, Source
from graph.quoting.phrasing import any_of, phrases
from graph.quoting.placing import Placed, Timing, Zone, placed, timing
from graph.quoting.scanning import years_in
from graph.quoting.sentences import SHORT, Sentence, has_words, length
from graph.quoting.subjects import About, Subjects
from graph.tasks import Quote, Scan
from language.roles import Role, roles_of
from storage.search.terms import terms
from storage.shelf import Shelf

_WEIGHED = 700  # sentences of a period, whose dates and figures are read
_USUAL = 240  # the length of a quotation; a scan for three may take three times this
_SAME = 0.6  # the share of its words that a sentence has in common with one that it repeats
_LEAST = 0.45  # merit
_FIGURE = re.compile(r"\d ?(?:%|[mb]illion|亿|万)")
_BARE_SUBJECT = re.compile(r"\w+ (?:increased|decreased|declined|grew|fell|was|were) ")  # "Volumes fell": whose?
_PARTICULAR = re.compile(r"\d|[a-z,] (?!Company)[A-Z]")  # a number or a name, which a generic risk lacks
_POINTS_BACK = re.compile(r".{0,40}?\b(?:this|these) (?!quarter|year|fiscal|period|morning)|年[，度]")
_OPENING = 70  # characters in which a sentence says what it is about
_SLIGHT = Decimal("0.003")  # of revenue: a one-off or a deal that is not worth a word
_FADING = 25  # the company's account loses its lead over about this many telling sentences

# Where a sentence has several roles, the rarer is the news.
_RARITY = {
    Role.guidance: 1.3,
    Role.capital_return: 1.25,
    Role.one_off: 1.2,
    Role.deal: 1.1,
    Role.risk: 1.05,
    Role.cause: 1,
    Role.kpi: 1,
    Role.development: 0.9,
    Role.result: 0.55,
}
_ZONES = {Zone.DISCUSSION: 0.2, Zone.FRONT: 0.1, Zone.RISKS: -0.05, Zone.BACK: -0.15}
_TIMINGS = {Timing.OWN: 0.05, Timing.UNSTATED: 0, Timing.LATER: 0, Timing.OVERLAPPING: -0.1, Timing.EARLIER: -0.3}
_REPORTING = (Role.result, Role.cause, Role.kpi, Role.one_off, Role.capital_return)  # these tell of one period


@dataclass(slots=True)
class Point:
    quote: Quote
    role: Role
    merit: float
    words: set[str]
    amounts: set[Decimal] = field(default_factory=set)
    subject: object = None  # equal for the sentences about one line's move


_RANKED: WeakKeyDictionary[Shelf, dict[object, list[Point]]] = WeakKeyDictionary()
_RANKING = Lock()  # A note's questions are researched side by side, and share one ranking.


def what_mattered(scan: Scan, shelf: Shelf, language: Language) -> tuple[Quote, ...]:
    """The best sentences in the scan's roles, passing over those that repeat one already chosen."""
    assert scan.period
    with _RANKING:
        known, key = _RANKED.setdefault(shelf, {}), (scan.sources, scan.period, language)
        if key not in known:
            sources = [source for fingerprint in scan.sources if (source := shelf.source(fingerprint))]
            known[key] = _distinct(list(_points(sources, scan.period, shelf, language)))
    rest = [one for one in known[key] if one.role in scan.roles and has_words(one.quote.evidence.quote, scan)]
    chosen: list[Point] = []
    room = 1.1 * scan.most + 0.7
    while len(chosen) < scan.most and (rest := [one for one in rest if _cost(one.quote) <= room or not chosen]):
        best = max(rest, key=lambda point: _adds(point, chosen))
        if _adds(best, chosen) < _LEAST:
            break
        rest.remove(best)
        chosen.append(best)
        room -= _cost(best.quote)
    return tuple(replace(point.quote, merit=point.merit) for point in chosen)


def _adds(point: Point, chosen: Sequence[Point]) -> float:
    overlap = max((_overlap(point, other) for other in chosen), default=0)
    neighbours = sum(other.quote.evidence.place == point.quote.evidence.place for other in chosen)
    return point.merit - 0.4 * overlap - 0.05 * neighbours


def _points(sources: Sequence[Source], period: Period, shelf: Shelf, language: Language) -> Iterator[Point]:
    company = next((source.identity.company for source in sources if source.identity.company), None)
    if not company:
        return
    subjects = Subjects(company, period, sources, shelf, language)
    revenue = subjects.move("revenue")
    scale = abs(revenue.level.quantity.value) if revenue else None
    candidates = [one for source in sources for one in _candidates(source, period, subjects, shelf)]
    explained: set[object] = set()
    old = _said_before(sources, shelf)
    best = sorted(range(len(candidates)), key=lambda index: -candidates[index][2])[:_WEIGHED]
    for each, role, merit in (candidates[index] for index in sorted(best)):
        when, around = timing(each.sentence, period, company.calendar, ahead=role is Role.guidance)
        about = About() if role is Role.guidance else subjects.of(each.sentence.text, each.part)
        quote = each.sentence.quote()
        if about.confirmed and not (about.of_base and when is Timing.EARLIER):
            when = Timing.OWN
        elif when is Timing.OVERLAPPING:
            about, quote = About(), replace(quote, period=around if role in _REPORTING else None)
        mentions = [one.quantity for one in find_quantities(quote.words)]
        stated = [one for one in mentions if one.unit.dimension is not Dimension.NUMBER]
        amounts = {abs(one.value) for one in stated if one.unit.dimension is Dimension.MONEY}
        slight = role in (Role.one_off, Role.deal) and scale and amounts and max(amounts) < _SLIGHT * scale
        slight = slight or (role is Role.cause and scale and 10**5 < max(amounts, default=0) < _SLIGHT * scale / 5)
        directed = role is not Role.result and any_of((*phrases("rises"), *phrases("falls"))).search(quote.words)
        needs_figure = role in (Role.result, Role.guidance) or (role is Role.kpi and quote.words.isascii())
        praise = (
            role is Role.cause and HAN.search(quote.words) and not (mentions or quote.row or _has_cause(quote.words))
        )
        vague = praise or (needs_figure and not (mentions or directed))
        misplaced = about.misplaced or (each.again and not about.confirmed)
        if misplaced or slight or vague or not _is_timely(role, when, around, each, period):
            continue
        subject = about.move and (about.move.level.metric, role is Role.cause)
        if about.move and not about.confirmed:
            if subject in explained:  # The whole is discussed first. With no figure to tell, this may be of a part.
                continue
            if about.move.change and role is Role.cause:
                quote = replace(quote, moved=(about.move.level, about.move.change))
        explained.add(subject)
        quote = replace(quote, part=_lead(each, role, about))
        bare = role is Role.result or (role is Role.kpi and about.confirmed and len(stated) == 1)
        tabled = bare and (about.move or any(map(subjects.is_tabled, stated[:1])))
        sums = [one for one in stated if one.unit.dimension in MONETARY]
        restates = role is Role.result and sums and all(map(subjects.is_tabled, sums)) and len(stated) <= len(sums) + 1
        relayed = quote.source.identity.kind is Kind.BROKER_NOTE and any(map(subjects.is_tabled, sums[:1]))
        if restates or (relayed and not _has_cause(quote.words)):
            continue
        if each.zone is Zone.FRONT and role in (Role.cause, Role.risk) and _is_timeless(each, when, bool(mentions)):
            continue
        if not quote.part and any_of(phrases("segments")).match(quote.words):  # "Segment income fell": whose?
            continue
        adrift = not (about.move or quote.part or quote.period) and _BARE_SUBJECT.match(quote.words)
        merit += (0 if role is Role.guidance else _TIMINGS[when]) + (-0.5 if tabled else _size(about, amounts, scale))
        merit += 0.08 if stated else -0.15 * (role in (Role.guidance, Role.capital_return, Role.kpi))
        merit += _news(each, role, old) - 0.15 * (role is Role.deal and not amounts)
        merit -= 0.15 * max(_cost(quote) - 1.2, 0) + 0.2 * bool(adrift)
        yield Point(quote, role, merit, set(terms(f"{quote.part} {quote.row} {quote.words}")), amounts, subject)


def _said_before(sources: Sequence[Source], shelf: Shelf) -> str:
    """The text of the company's last annual report before these sources."""
    first = min((one.identity.period.end for one in sources if one.identity.period), default=date.min)
    company = next(filter(None, (one.identity.company for one in sources)))
    reports = {
        own.end: one
        for one in shelf.sources(company)
        if one.identity.kind is Kind.ANNUAL_REPORT and (own := one.identity.period) and own.end < first
    }
    passages = shelf.passages(reports[max(reports)].fingerprint) if reports else ()
    return "".join("".join(one.passage.text.split()) for one in passages if not one.passage.is_table)


def _news(each: Placed, role: Role, old: str) -> float:
    """What to add to a sentence's merit. A generic risk counts for less, and a new one for more."""
    text = each.sentence.text
    merit = -0.2 * bool(any_of(phrases("housekeeping")).search(text, 0, _OPENING))
    merit -= 0.25 * bool(_POINTS_BACK.match(text))
    merit -= 0.3 * (role is not Role.risk and _is_of_the_trade(each.sentence))
    if role is not Role.risk:
        return merit
    if _is_distress(text):
        return 0.7
    generic = each.zone is not Zone.DISCUSSION and text.isascii() and not _PARTICULAR.search(text)
    return merit - 0.35 * generic + 0.25 * bool(old and "".join(text.split()) not in old)


def _has_cause(text: str) -> bool:
    return bool(any_of(phrases("causes")).search(text))


def _is_of_the_trade(sentence: Sentence) -> bool:
    under = any_of(phrases("industry_headings")).search(sentence.heading)
    return bool(under) and not any_of(phrases("ourselves")).search(sentence.text)


def _is_timely(role: Role, when: Timing, around: Period | None, each: Placed, period: Period) -> bool:
    """Drop guidance for a finished period, and old news. Last year's one-off stays, as it affects growth."""
    if role is Role.guidance:
        return when is not Timing.EARLIER and (when is not Timing.OWN or around is not None)
    lapped = role in (Role.one_off, Role.risk) and period.fiscal_year - 1 in years_in(each.sentence.text)
    return when is not Timing.EARLIER or lapped or (role is Role.risk and not years_in(each.sentence.text))


def _is_timeless(each: Placed, when: Timing, has_figure: bool) -> bool:
    """Whether it describes the business in words that any year's report would have."""
    under_risks = any_of(phrases("risk_sections")).search(each.sentence.heading)
    return when is Timing.UNSTATED and not (
        has_figure or under_risks or each.sentence.remark or _is_distress(each.sentence.text)
    )


def _lead(each: Placed, role: Role, about: About) -> str:
    """What a reader needs to be told that the sentence is about: its segment, or the name of a lawsuit."""
    heading, text = each.sentence.heading, each.sentence.text
    names_it = (
        role is Role.risk and each.zone is Zone.RISKS and heading.replace(" ", "").isalpha() and not heading.isupper()
    )
    lead = about.move.segment if about.move else each.part
    if _is_of_the_trade(each.sentence) and role is not Role.risk:
        return heading
    if (
        names_it
        and length(heading) <= SHORT
        and not any_of(phrases("risk_words") + phrases("boilerplate")).search(heading)
    ):
        lead = heading
    return "" if lead.lower() in text.lower() else lead


def _cost(quote: Quote) -> float:
    """Its length, in quotations of the usual length."""
    return (length(quote.words) + len(quote.words)) / 2 / _USUAL


def _candidates(
    source: Source, period: Period, subjects: Subjects, shelf: Shelf
) -> Iterator[tuple[Placed, Role, float]]:
    """Each sentence that has a role, with the merit of its wording and its place."""
    every = [one for one in placed(source, shelf, subjects.part_named) if one.sentence.is_prose]
    told: Counter[Zone] = Counter()
    for one, roles in zip(every, roles_of([one.sentence.words for one in every]), strict=True):
        among_risks = one.zone is Zone.RISKS or any_of(phrases("risk_sections")).search(one.sentence.heading)
        if among_risks and one.zone is not Zone.BACK and _is_specific(one, period, roles[Role.risk], subjects):
            roles |= {Role.risk: max(roles[Role.risk], 0.55), Role.boilerplate: roles[Role.boilerplate] - 0.15}
            roles[Role.weight] = max(roles[Role.weight], 0.3 * bool(_FIGURE.search(one.sentence.text)))
        if _is_distress(one.sentence.text):
            roles |= {Role.risk: 1, Role.boilerplate: 0, Role.weight: 1}
        if one.sentence.remark and any_of(phrases("causes")).search(one.sentence.remark):
            roles |= {Role.cause: 1, Role.boilerplate: 0, Role.weight: max(roles[Role.weight], 0.3)}
        if _is_listed_as_outlook(one.sentence):
            roles |= {Role.guidance: 1}
        role = max(_RARITY, key=lambda role: roles[role] * _RARITY[role])
        weak = (
            roles[role] < 0.35 or roles[Role.weight] < 0.22 or max(roles[Role.boilerplate], roles[Role.question]) > 0.6
        )
        if weak or one.sentence.is_boilerplate or one.sentence.is_fragment:
            continue
        zone = Zone.DISCUSSION if one.zone is Zone.RISKS and role is Role.risk else one.zone
        lead = 0.25 * math.exp(-told[one.zone] / _FADING) if zone in (Zone.DISCUSSION, Zone.FRONT) else 0
        told[one.zone] += roles[Role.weight] > 0.5
        second_hand = source.identity.kind is Kind.BROKER_NOTE
        yield one, role, 0.7 * roles[Role.weight] + 0.15 * roles[role] + _ZONES[zone] + lead - 0.15 * second_hand


def _is_distress(text: str) -> bool:
    """Stated as a fact, and neither supposed nor denied."""
    return bool(any_of(phrases("distress")).search(text)) and not any_of(phrases("suppositions")).search(text)


def _is_listed_as_outlook(sentence: Sentence) -> bool:
    """A bullet with no verb reads as a result, unless its list's title is taken into account."""
    before = sentence.stored.passage.text[: sentence.start]
    titles = [sentence.heading, *re.findall(r"[\w ]+(?=:)", before)]
    return sentence.text[-1] not in ".。”" and any(any_of(phrases("outlook_titles")).search(one) for one in titles)


def _is_specific(each: Placed, period: Period, risk: float, subjects: Subjects) -> bool:
    """Whether a risk has a recent date or a figure, which boilerplate lacks."""
    text = each.sentence.text
    recent, figure = any(year >= period.end.year for year in years_in(text)), bool(_FIGURE.search(text))
    concentrated = any_of(phrases("shares")).search(text) and not (each.part or subjects.names_a_part(text))
    harmful = risk > 0.35 or bool(concentrated or any_of(phrases("harms")).search(text))
    return (recent or figure) and harmful and length(text) > 2 * SHORT and risk > (0.05 if recent and figure else 0.12)


def _size(about: About, amounts: set[Decimal], revenue: Decimal | None) -> float:
    """A move or an amount of a tenth of revenue counts in full, and one of a thousandth counts against."""
    if not revenue:
        return 0
    if about.move and about.move.change:
        level, change = about.move.level.quantity, abs(about.move.change.quantity.value) / 100
        if level.unit.dimension is not Dimension.MONEY or not about.move.level.facts:
            return 0.15
        fact = about.move.level.facts[0].fact
        if fact.statement is Statement.CASH_FLOW and fact.item != "operating_cash_flow":
            return -0.15  # Borrowing rose because more was borrowed.
        moved = abs(level.value) * max(min(change, Decimal(1)), Decimal("0.03"))
        return 0.1 * (fact.statement is not Statement.BALANCE) + _scaled(3 * moved / revenue)
    return _scaled(max(amounts) / revenue) if amounts else 0


def _scaled(share: Decimal) -> float:
    return 0.12 * max(-2, min(1, math.log10(share or 1e-9) + 2))


def _distinct(points: list[Point]) -> list[Point]:
    """Best first, with repeats left out. What a company says twice matters more."""
    kept: list[Point] = []
    repeats: Counter[int] = Counter()
    for point in sorted(points, key=lambda point: -point.merit):
        if point.merit < _LEAST - 0.15:
            break
        first = next((one for one in kept if _repeats(point, one)), None)
        shorter = next((one for one in kept if _extends(point, one)), None)
        if first and not (shorter and _explains(point, shorter)):
            repeats[id(first)] += 1
        elif shorter:
            shorter.quote, shorter.words, shorter.amounts = point.quote, point.words, point.amounts
            repeats[id(shorter)] += 1
        else:
            kept.append(point)
    for point in kept:
        point.merit += 0.04 * min(repeats[id(point)], 3)
    return sorted(kept, key=lambda point: -point.merit)


def _repeats(point: Point, other: Point) -> bool:
    if other.quote.words in point.quote.words or point.quote.words in other.quote.words:
        return True
    if point.subject and other.subject:
        return point.subject == other.subject
    same_sums = point.amounts and point.amounts <= other.amounts
    return _overlap(point, other) > (_SAME / 2 if same_sums else _SAME)


def _extends(point: Point, other: Point) -> bool:
    """Whether it says all that the other does and more, as a release may of what was said on the call."""
    same_sums = len(other.amounts) > 1 and other.amounts < point.amounts
    return _explains(point, other) or (same_sums and point.role is other.role and _overlap(other, point) > _SAME)


def _explains(point: Point, other: Point) -> bool:
    """Whether it is the other's sentence, followed by one that gives the cause."""
    before, same, after = point.quote.words.partition(other.quote.words)
    return bool(same and not before and _has_cause(after)) and _cost(point.quote) < 2


def _overlap(point: Point, other: Point) -> float:
    return len(point.words & other.words) / max(len(point.words), 1)
