"""What a request says about how its formulas are to be worked out."""

from dataclasses import dataclass, field, replace

from graph.planner.pieces import Piece, Stretch
from review.figures.spoken import MINORITIES
from review.reading.lexicon import Lexicon

OPERATORS = ("plus", "minus", "times", "over")


@dataclass(frozen=True, slots=True)
class Definition:
    key: str | None  # the formula that it replaces; None for whatever was asked
    body: Stretch


def is_arithmetic(stretch: Stretch) -> bool:
    """Whether an operator has something to work on at each side."""
    named = stretch.all("metric", "word")
    return any(
        stretch.cut(end=sign.start).content and stretch.cut(sign.end).content and len(named) > 1
        for sign in stretch.all(*OPERATORS)
    )


@dataclass(slots=True)
class Definitions:
    lexicon: Lexicon
    given: list[Definition] = field(default_factory=list)
    inputs_named: bool = False  # the asker said what a formula is to be worked out from
    closing: bool = False  # balances are to be taken at the close, and not averaged

    def taken_from(self, sentence: Stretch, asked: list[Piece]) -> Stretch:
        """Without "DPO is defined as: ...", "Define DPO as ...", or the same in brackets or after a comma."""
        sentence = _as_quotient(_as_fraction(sentence), self.lexicon)
        cue = sentence.first("define") or self._copula(sentence, asked)
        if cue is None:
            return sentence
        scope = next((inner for inner in sentence.brackets() if inner.start < cue.start < inner.end), sentence)
        body = scope.cut(cue.end, scope.end - (scope is not sentence))
        body, *inner = body.between(body.marked("relative", self.lexicon))
        if not is_arithmetic(body):
            return sentence.without([cue])
        for part in inner:  # "..., where free cash flow is A - B"
            if (term := part.first("metric")) is None:
                return sentence
            self.given.append(Definition(term.key, part.cut(term.end).drop("define")))
        before = sentence.cut(end=cue.start)
        joints = body.cut(end=body.all(*OPERATORS)[0].start).marked("copula", self.lexicon)
        if joint := next((one for one in joints if body.cut(end=one.start).content), None):
            name, body = body.between([joint])
            gone = sentence.cut(cue.start)
        else:
            name = [*before.between(before.marks(","))][-1]
            repeated = name.content and (asked or sentence.cut(end=name.start).content)
            gone = sentence.cut(name.start if repeated else cue.start)
            name = name if name.content else before
            gone = sentence if asked and not sentence.all("company") else gone
        self.add(name, body)
        return sentence.without([gone if scope is sentence else scope])

    def add(self, name: Stretch, body: Stretch) -> None:
        """The name is a known formula's only where it ends in that and relates it to nothing else."""
        last = name.content[-1] if name.content else None
        known = last and last.key and not name.first("margin", "share_of", *OPERATORS) and len(name.all("metric")) < 2
        circular = last and any(piece.key == last.key for piece in body.all("metric"))
        self.given.append(Definition(last.key if last and known and not circular else None, body))

    def rest_on(self, part: Stretch, asked: list[Piece]) -> bool:
        """Whether it only names inputs of what was asked. It may take closing balances, or leave minorities out."""
        closing = part.marked("closing", self.lexicon)
        part = part.without(closing)
        if part.all("word", "period") or not self.names_inputs(part, asked):
            return False
        self.inputs_named = True
        self.closing |= bool(closing) and not part.affirmed.first("average")
        for piece in part.all("metric"):
            if (whole := MINORITIES["with_minorities"].get(piece.key)) and piece.key not in self._inputs(asked):
                self.given.append(Definition(whole, part.cut(piece.start, piece.end)))
        return True

    def inputs_in(self, sentence: Stretch) -> Stretch | None:
        """The end of "ROE on average equity", which asks for no equity."""
        formula = sentence.first("metric")
        if formula is None or formula.key not in self.lexicon.formulas:
            return None
        for joint in sentence.cut(formula.end).marked("resting", self.lexicon):
            head, tail = sentence.cut(end=joint.start), sentence.cut(joint.start)
            alone = len(head.all("metric")) == 1 and not tail.first("share_of", *OPERATORS)
            if alone and self.rest_on(tail.drop("period"), [formula]):
                return tail
        return None

    def names_inputs(self, part: Stretch, asked: list[Piece]) -> bool:
        """Whether a metric that was asked for is repeated here, or is a formula that rests on one named here."""
        inputs = self._inputs(asked)
        behind = inputs - {piece.key for piece in asked}
        inputs |= {twin for twins in MINORITIES.values() for key, twin in twins.items() if key in behind}
        return any(piece.key in inputs for piece in part.all("metric"))

    def _inputs(self, asked: list[Piece]) -> set[str]:
        return {name for piece in asked if piece.key for name in self.lexicon.names_behind(piece.key)}

    def _copula(self, sentence: Stretch, asked: list[Piece]) -> Piece | None:
        """The "is" of "EBITDA is A plus B", once EBITDA has been asked for."""
        for joint in sentence.marked("copula", self.lexicon):
            *earlier, name = [*asked, *sentence.cut(end=joint.start).content] or [joint]
            again = name.start >= sentence.start and self.names_inputs(sentence.cut(name.start, name.end), earlier)
            if again and is_arithmetic(sentence.cut(joint.end)):
                return joint
        return None


def _as_quotient(sentence: Stretch, lexicon: Lexicon) -> Stretch:
    """ "Divide A by B" as "A / B"."""
    verb = sentence.first("divide")
    joints = sentence.cut(verb.end).marked("by", lexicon) if verb else []
    return sentence.without([verb]).joining(replace(joints[0], kind="over")) if verb and joints else sentence


def _as_fraction(sentence: Stretch) -> Stretch:
    """ "A as the numerator and B as the denominator", or "the numerator is A, the denominator B", as "A / B"."""
    top, bottom = sentence.first("numerator"), sentence.first("denominator")
    if not top or not bottom or bottom.start < top.start:
        return sentence
    between = sentence.cut(top.end, bottom.start)
    follows = bool(sentence.cut(bottom.end).all("metric"))
    sign, spare = (bottom, top) if follows else (top, bottom)
    joints = sorted([*between.all("and"), *between.marks(",")], key=lambda joint: joint.start, reverse=follows)
    return sentence.reading(sign, replace(sign, kind="over")).without([spare, *joints[:1]])
