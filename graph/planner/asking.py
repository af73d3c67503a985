"""From one sentence to the numbers that it asks of one company.

Words such as "average", "and" or "less" may be operations or part of a row's name. The library decides: where a row
goes by the very words, they are its name.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from finance.companies import Company
from finance.periods import FiscalCalendar, Period, PeriodMention
from finance.quantities import Dimension
from graph.planner import timing
from graph.planner.arithmetic import arithmetic
from graph.planner.clauses import Definition, is_arithmetic
from graph.planner.pieces import Piece, Stretch
from graph.planner.relations import Relation, relations
from graph.planner.timing import Timing, completed, named, take_run
from review.figures import Gap, Operation, Want, find, is_printed, periods_held
from review.figures.spoken import SETTINGS, meant, settings_of
from review.reading.lexicon import lexicon_of
from storage.shelf import Shelf

_MOVES = ("growth", "change", "difference", "rise", "fall", "cagr")
_MANNERS = ("yoy", "qoq", "since_opening", "points", "share")
_OPERATIONS = (*_MOVES, "average", "sum", *_MANNERS)
_REQUESTS = ("chart", "trend", "compare", "rank", "add", "using", "amount", "filing", "aside", "why", "which", "define")


@dataclass
class Asking:
    shelf: Shelf
    company: Company | None
    cues: list[str]  # those of the whole request
    mentions: list[PeriodMention]  # the periods of other sentences, for one that names none
    definitions: list[Definition] = field(default_factory=list)
    over_time: bool = False

    def __post_init__(self) -> None:
        self.lexicon = lexicon_of(self.shelf)
        self.calendar = self.company.calendar if self.company else FiscalCalendar()

    def wants(self, sentence: Stretch) -> list[Want]:
        sentence, run, quarters = take_run(sentence)
        cues = [*self.cues, *(piece.kind for piece in sentence.pieces)]
        when = Timing(completed(sentence.all("period")) or self.mentions, cues, run, quarters)
        if sentence.first("which", "rank"):  # In "which had the higher margin", nothing rises.
            sentence = sentence.without(
                cue for cue in sentence.all("rise", "fall") if sentence.said(cue).endswith("er")
            )
        sentence = sentence.drop("company", *timing.CUES)
        self.settings = {key: value for key, value in settings_of(cues).items() if key not in ("measure", "dimension")}
        if len({"income_statement", "balance_sheet", "cash_flow_statement"}.intersection(cues)) > 1:
            del self.settings["statement"]
        sentence = sentence.without(piece for piece in sentence.all(*_REQUESTS) if not self._in_name(piece, sentence))
        return [want for item, shared in self._items(sentence) for want in self._over_periods(item, shared, when)]

    def _in_name(self, piece: Piece, sentence: Stretch) -> bool:
        """ "Right of use", "base" and "print" are cues elsewhere."""
        name = sentence.without(other for other in sentence.all(*_REQUESTS, *_OPERATIONS) if other is not piece)
        return bool(sentence.all("word")) and piece.kind != "amount" and self._is_name(name)

    def _is_name(self, stretch: Stretch) -> bool:
        return bool(stretch.content) and is_printed(self._level(stretch), self.shelf)

    def _items(self, sentence: Stretch) -> list[tuple[Stretch | tuple[Stretch, ...], list[Piece]]]:
        """The things in a list, each with the operation that is said once for all of them."""
        joints = sorted([*sentence.all("and", "versus"), *sentence.marks(",")], key=lambda piece: piece.start)
        parts = [part for part in sentence.between(joints) if part.content or _asks_again(part, sentence)]
        whole = len(parts) < 2 or sum(bool(part.all("metric")) or not part.content for part in parts) < 2
        if sentence.first("sum", "difference", "share_of", "ratio", "share") and (whole or self._related(sentence)):
            return [(sentence, [])]
        if len(parts) < 2 or self._is_name(sentence.drop(*_OPERATIONS)) or (not self.company and whole):
            return [(sentence, [])]
        head = next((part.cut(m.start, m.end) for part in reversed(parts) for m in part.all("metric")[-1:]), None)
        items: list[Stretch | tuple[Stretch, ...]] = []
        for place, part in enumerate(parts):
            if not part.content:
                items.append((parts[place - 1].drop(*_OPERATIONS), part))
            else:
                items.append((part, head) if head and not part.all("metric") else part)
        # "Revenue, just Azure" narrows one thing, and "advertising and marketing" names one.
        names_one = bool(parts[0].all("metric")) and not parts[0].all("word") and bool(parts[-1].all("word"))
        if whole and (names_one or not all(joint.kind == "and" for joint in joints if _parts(joint, sentence))):
            return [(sentence, [])]
        leading = sentence.cut(end=sentence.content[0].start).all(*_OPERATIONS)
        verbs = [piece for piece in parts[-1].all(*_MOVES, "yoy") if parts[-1].content and _is_verb(piece, sentence)]
        return [(item, leading or verbs) for item in items]

    def _over_periods(self, item: Stretch | tuple[Stretch, ...], shared: list[Piece], when: Timing) -> list[Want]:
        stretch, *more = item if isinstance(item, tuple) else (item,)
        if more and more[0].content:
            borrowed = more[0].all("metric")[0].key
            words, cues = self._level(stretch.drop(*_OPERATIONS)), stretch.all(*_OPERATIONS)
            level: Want | None = words.model_copy(update={"metric": borrowed, "qualifier": words.metric})
        else:
            level, cues = self._thing(stretch)
            cues += more[0].all(*_OPERATIONS) if more else []
        if level is None:
            return []
        kinds = {piece.kind for piece in (*cues, *shared)}
        relative = any("%" in stretch.said(cue) or "percent" in stretch.said(cue).lower() for cue in (*cues, *shared))
        operation = self._operation(kinds, level, relative)
        held = cache(lambda: periods_held(level, self.shelf))
        many = operation in (Operation.AVERAGE, Operation.CAGR) or (self.over_time and not kinds)
        periods = when.periods(self.calendar, held, many, extra=operation is Operation.CAGR or kinds > {"average"})
        if any(part.period for part in level.inputs.values()) and operation is Operation.LEVEL:
            periods = periods[-1:]
        if operation is Operation.SUM and len(periods) < 2:
            level, operation = self._total(level), Operation.LEVEL
        if operation in (Operation.GROWTH, Operation.CHANGE) and "average" in kinds and len(periods) < 3:
            level = level.model_copy(update={"qualifier": f"average {level.qualifier}".strip()})
        if operation is Operation.LEVEL and len(periods) > 1 and not self.company and _totals(stretch):
            operation = Operation.SUM
        return list(self._placed(level, operation, kinds, periods, held))

    def _total(self, level: Want) -> Want:
        return level if self.company else level.model_copy(update={"qualifier": f"total {level.qualifier}".strip()})

    def _placed(
        self,
        level: Want,
        operation: Operation,
        kinds: set[str],
        periods: list[Period],
        held: Callable[[], list[Period]],
    ) -> Iterator[Want]:
        def want(period: Period | None, *over: Period, operation: Operation = operation) -> Want:
            return level.model_copy(update={"period": period, "over": over, "operation": operation})

        moves = operation in (Operation.GROWTH, Operation.CHANGE)
        if moves and "average" in kinds and len(periods) > 2:
            inputs = {f"year_{place}": want(period) for place, period in enumerate(periods[1:], 1)}
            expression = f"({' + '.join(inputs)}) / {len(inputs)}"
            yield level.model_copy(update={"metric": "", "qualifier": "", "expression": expression, "inputs": inputs})
        elif moves and kinds & {"qoq", "since_opening"} and len(periods) < 2:
            for period in periods or held()[-1:]:
                last = self.calendar.quarter(period) if "qoq" in kinds else self.calendar.closing(period)
                yield want(last, self.calendar.previous(last) if "qoq" in kinds else self.calendar.opening(last))
        elif operation in (Operation.LEVEL, Operation.SHARE) or not periods:
            yield from map(want, periods) if periods else [want(None)]
        elif moves and len(periods) > 2 and self.over_time:
            yield from map(want, periods[1:])
        else:
            between = periods[:-1] if operation in (Operation.AVERAGE, Operation.SUM) else periods[:-1][:1]
            yield want(periods[-1], *between)

    def _operation(self, kinds: set[str], level: Want, relative: bool) -> Operation:
        if "cagr" in kinds:
            return Operation.CAGR
        if kinds & {*_MOVES, "yoy", "qoq", "since_opening", "points"}:
            head = self.lexicon.dimension(level.metric) is Dimension.PERCENT or level.expression.startswith("percent")
            if "points" in kinds or (head and not relative) or level.dimension is Dimension.MONEY:
                return Operation.CHANGE
            as_rate = kinds & {"growth", "share", "yoy", "qoq"} or "share" in self.cues
            return Operation.GROWTH if as_rate else Operation.CHANGE
        if "average" in kinds:
            return Operation.AVERAGE
        if "sum" in kinds and not level.expression:
            return Operation.SUM
        is_rate = level.expression or self.lexicon.dimension(level.metric) is Dimension.PERCENT
        return (
            Operation.SHARE
            if "share" in kinds and not is_rate and level.metric not in self.lexicon.formulas
            else Operation.LEVEL
        )

    def _thing(self, stretch: Stretch) -> tuple[Want | None, list[Piece]]:
        """What is measured, and the cues that are left to say what is done with it over time."""
        if not stretch.content:
            level = self._level(stretch.drop(*_OPERATIONS))  # A row may be called "Total" or "Cost".
            return (level if not self.company and is_printed(level, self.shelf) else None), stretch.all(*_OPERATIONS)
        cues = stretch.all(*_OPERATIONS)
        for taken in range(bool(cues) and _spans_periods(stretch), len(cues) + 1):
            name = stretch.without(cues[:taken])
            plain = not name.all(*_OPERATIONS, "margin", "share_of", "ratio") and not is_arithmetic(name)
            if not plain and self._is_name(name):
                return self._defined(self._level(name)), cues[:taken]
        if related := self._related(stretch):
            return related
        bare = stretch.without(cues)
        if margin := bare.first("margin"):
            profit, _ = self._thing(bare.without([margin]))
            if profit:
                sales = self._want(metric="revenue", qualifier=profit.qualifier)
                return self._want(
                    expression="percent(profit / revenue)", inputs={"profit": profit, "revenue": sales}
                ), cues
        if is_arithmetic(bare) and (own := self._arithmetic(stretch.without(_outside(cues, stretch)).drop("period"))):
            return own, _outside(cues, stretch)
        return self._defined(self._level(bare)), cues

    def _related(self, stretch: Stretch) -> tuple[Want, list[Piece]] | None:
        """Of the ways to read two things and a relation between them, the first that the library can answer."""
        readings = [(self._relate(relation), relation) for relation in relations(stretch, self.lexicon)]
        period = next(reversed(named(completed(stretch.all("period")), self.calendar)), None)
        for want, relation in readings:
            sure = relation.explicit and len(readings) == 1
            if sure or self._is_answered(want.model_copy(update={"period": period}), relation):
                return want, relation.cues
        return next(((want, relation.cues) for want, relation in readings if relation.explicit), None)

    def _is_answered(self, want: Want, relation: Relation) -> bool:
        """A part that exceeds its whole shows a wrong reading."""
        figure = find(want, self.shelf, "en")
        is_share = relation.expression.startswith("percent") and not relation.explicit
        return not isinstance(figure, Gap) and not (is_share and abs(figure.quantity.value) > 100)

    def _relate(self, relation: Relation) -> Want:
        dated = all(side[0].all("period") for side in relation.sides)
        inputs = {}
        for name, side in zip("abcdefgh", relation.sides, strict=False):
            want = (self._operand if dated else self._undated)(side[0]) or self._want()
            words = " ".join(self._level(part).metric for part in side[1:])
            inputs[name] = want.model_copy(update={"qualifier": f"{want.qualifier} {words}".strip()})
        return self._want(expression=relation.expression, inputs=inputs)

    def _undated(self, stretch: Stretch) -> Want | None:
        return self._operand(stretch.drop("period"))

    def _operand(self, stretch: Stretch) -> Want | None:
        """With its own periods, if it names any: "average inventory between FY2016 and FY2017"."""
        level, cues = self._thing(stretch)
        if level is None:
            return None
        periods = named(completed(stretch.all("period")), self.calendar)
        operation = self._operation({cue.kind for cue in cues} - {"share", "sum"}, level, relative=False)
        return level.model_copy(
            update={"operation": operation, "period": periods[-1] if periods else None, "over": tuple(periods[:-1])}
        )

    def _arithmetic(self, stretch: Stretch, name: str = "") -> Want | None:
        definitions, self.definitions = self.definitions, [one for one in self.definitions if one.body != stretch]
        parsed = arithmetic(stretch, self._operand)
        self.definitions = definitions
        if parsed is None:
            return None
        expression, inputs = parsed
        unit = {Dimension.PERCENT: "percent", Dimension.DAYS: "days"}.get(
            self.lexicon.dimension(name) or Dimension.NUMBER
        )
        if unit and not expression.startswith(unit):
            expression = f"{unit}({expression})"
        return self._want(metric=name, expression=expression, inputs=inputs)

    def _defined(self, want: Want) -> Want:
        """Where the asker gives a definition, theirs wins."""
        behind = self.lexicon.names_behind(want.metric)
        defined = {}
        for definition in self.definitions:
            if definition.key in (None, *behind):
                own = self._arithmetic(definition.body, definition.key or want.metric)
                # A definition that cannot be read must not give way to ours.
                own = own or self._want(metric=definition.body.text)
                if definition.key in (None, want.metric):
                    return own
                defined[definition.key] = own
        return want.model_copy(update={"defined": defined})

    def _level(self, stretch: Stretch) -> Want:
        cues = [piece for piece in stretch.pieces if piece.kind in SETTINGS or piece.kind.isupper()]
        settings = settings_of([piece.kind for piece in cues if piece.kind != "count" or self.company])
        # On one page "adjusted" or "GAAP" tells rows apart, whether or not their measure was recognised.
        kept = (
            ()
            if self.company
            else ("adjusted", "statutory", "restated", "first_reported", "count", "forecast", "consolidated")
        )
        if not self.company:
            settings = {key: value for key, value in settings.items() if key not in ("measure", "basis", "currency")}
        name = stretch.without(
            piece for piece in cues if piece.kind not in kept and (self.company or not piece.kind.isupper())
        ).drop("period")
        metrics, words = name.all("metric"), name.all("word", "number", "stranger")
        unplaced = name.all(*_OPERATIONS, "margin", "not", "ratio", "share_of")
        if self.company and len({metric.key for metric in metrics}) == 1 and not unplaced:
            if not words:
                return self._want(
                    **settings, metric=meant(metrics[0].key, [*self.cues, *(cue.kind for cue in name.pieces)])
                )
            if metrics[0].key in self.lexicon.formulas:
                return self._want(**settings, metric=metrics[0].key, qualifier=" ".join(map(name.said, words)))
        return self._want(**settings, metric=name.text)

    def _want(self, **fields: object) -> Want:
        shared = {
            key: value for key, value in self.settings.items() if self.company or key not in ("basis", "currency")
        }
        return Want.model_validate({"company": self.company, **shared, **fields})


def _totals(stretch: Stretch) -> bool:
    first = stretch.content[0].start if stretch.content else stretch.end
    return "total" in stretch.whole[stretch.start : first + len("total")].lower()


def _spans_periods(stretch: Stretch) -> bool:
    """ "The change in X from 2018 to 2019" is a change, though a row be called "Change in X"."""
    return len(stretch.all("period")) > 1 or any(piece.period and piece.period.until for piece in stretch.pieces)


def _outside(cues: list[Piece], stretch: Stretch) -> list[Piece]:
    """The cues that apply to a whole expression, and not to the operand that they stand before."""
    first, last = stretch.content[0], stretch.content[-1]
    return [cue for cue in cues if cue.end <= first.start or cue.start >= last.end]


def _asks_again(part: Stretch, sentence: Stretch) -> bool:
    """ "Revenue and its growth" asks for two things."""
    joined = any(joint.end == part.start for joint in sentence.all("and"))
    return (
        joined
        and bool(part.all("growth", "yoy", "qoq", "share"))
        and not part.all("period")
        and bool(sentence.cut(end=part.start).content)
    )


def _parts(joint: Piece, sentence: Stretch) -> bool:
    return bool(sentence.cut(end=joint.start).content and sentence.cut(joint.end).content)


def _is_verb(cue: Piece, sentence: Stretch) -> bool:
    return not sentence.said(cue).lower().startswith("growth")
