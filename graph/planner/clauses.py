"""Sort the clauses of a request: what is asked, how the asker defines it, and what is only said in passing."""

from dataclasses import dataclass, field

from graph.planner.definitions import Definitions, is_arithmetic
from graph.planner.pieces import Piece, Stretch
from graph.planner.remarks import STATEMENTS, Remarks, asks, retracted
from review.figures.spoken import MINORITIES, SETTINGS

_BASES = ("restated", "first_reported", "parent", *MINORITIES)


@dataclass(slots=True)
class Clauses:
    definitions: Definitions
    remarks: Remarks
    sentences: list[Stretch] = field(default_factory=list)  # each with its asides and definitions blanked out
    cues: list[str] = field(default_factory=list)  # from the asides, and so for the whole request

    def add(self, sentence: Stretch) -> None:
        """One that only narrows its neighbour's figure is joined to it, so that the total is not given."""
        pairs = [(last, sentence) for last in self.sentences[-1:]]
        pairs += [pair[::-1] for pair in pairs]
        if any(asking.all("metric") and self.remarks.confines(other) for asking, other in pairs):
            sentence = self.sentences.pop().followed_by(sentence)
        self.sentences.append(sentence)

    def note(self, aside: Stretch) -> list[Piece]:
        """Keep its cues, and give what to blank out: all of it but the companies that it names."""
        kept = (*SETTINGS, *MINORITIES, "share", "points")
        self.cues += [piece.kind for piece in aside.affirmed.pieces if piece.kind in kept or piece.kind.isupper()]
        return [Piece(part.start, part.end, "aside") for part in aside.between(aside.all("company"))]


def sort_clauses(request: Stretch, remarks: Remarks) -> Clauses:
    lexicon = remarks.lexicon
    request = request.without([*remarks.implied(request), *remarks.linking(request), *retracted(request)])
    clauses = Clauses(definitions := Definitions(lexicon), remarks)
    asked: list[Piece] = []
    for sentence in request.between(request.marks(".?!;。\n")):
        if asked and sentence.first("aside") and sentence.opens_with("condition", lexicon):
            continue  # "If it is not a useful metric, then state that."
        sentence = definitions.taken_from(sentence, asked)
        if _only_describes(sentence, asked, definitions):
            clauses.note(sentence)
            continue
        for clause in _clauses(sentence):
            for bracket in (*clause.brackets(), None):
                part = bracket or sentence.cut(clause.start, clause.end)
                earlier = [*asked, *sentence.cut(end=part.start).content]
                if remarks.is_one(part, request.without([part])):
                    sentence = sentence.without(clauses.note(part))
                else:
                    sentence = sentence.without(_in_passing(part, sentence, earlier, clauses))
        sentence = sentence.without(remarks.preamble(sentence))
        if inputs := definitions.inputs_in(sentence):
            sentence = sentence.without(
                clauses.note(part)[0] for part in inputs.between(inputs.all("period", "company"))
            )
        asked += sentence.content
        if sentence.text:
            clauses.add(sentence)
    clauses.cues += ["closing"] * definitions.closing
    worked_out = definitions.inputs_named or request.first("statutory", *STATEMENTS)
    clauses.cues += ["own_measures"] * (len(remarks.companies) == 1 and not worked_out)
    return clauses


def _clauses(sentence: Stretch) -> list[Stretch]:
    """A dash parts two clauses unless it stands before something that it could subtract."""
    dashes = [
        sign
        for sign in sentence.all("minus")
        if sentence.said(sign) == "-" and not sentence.cut(sign.end).all("metric", "number")
        if sentence.cut(end=sign.start).all("company") and not sentence.first("open")
    ]
    sentence = sentence.without(dashes)
    return list(sentence.between(sorted([*sentence.marks(",:"), *dashes], key=lambda mark: mark.start)))


def _only_describes(sentence: Stretch, asked: list[Piece], definitions: Definitions) -> bool:
    """ "Use average balances for inventory and payables", "Capex is purchases of equipment"."""
    says_so = sentence.first("using") or sentence.marked("copula", definitions.lexicon)
    plain = not (asks(sentence) or sentence.all("company") or is_arithmetic(sentence))
    return bool(says_so and plain) and definitions.rest_on(sentence, asked)


def _in_passing(part: Stretch, sentence: Stretch, earlier: list[Piece], clauses: Clauses) -> list[Stretch | Piece]:
    """What to blank out of a clause or a bracket, once its cues and definitions are noted."""
    definitions = clauses.definitions
    bracket = part.text.startswith(("(", "["))
    if (denial := part.first("not")) and (earlier or part.cut(end=denial.start).content) and _is_contrast(part, denial):
        return [part.cut(denial.start), *_in_passing(part.cut(end=denial.start), sentence, earlier, clauses)]
    if not earlier:
        return []
    coined = is_arithmetic(part) and not part.all("period") and clauses.remarks.is_coined(sentence.cut(end=part.start))
    aside = bracket or part.first("using")
    inner = part.cut(part.pieces[0].end, part.pieces[-1].start) if bracket else part
    if is_arithmetic(part) and (aside or definitions.names_inputs(part, earlier) or coined):
        # A bracket defines the name just before it, and a clause all that its sentence has asked.
        name = sentence.cut(earlier[-1].start if bracket else None, part.start)
        name = name.cut(end=name.start) if coined else name
        definitions.add(name, inner.drop("using"))
        return [part]
    # "..., on the basis restated for the bonus issue" only describes its cue.
    describes = part.first(*_BASES) and not part.all("period", "company", "and", "add")
    if (describes and any(piece.key for piece in earlier)) or (aside and definitions.rest_on(part, earlier)):
        return [*clauses.note(part)]
    return []


def _is_contrast(part: Stretch, denial: Piece) -> bool:
    """ "Reported, not managed" sets something aside; "leases not yet commenced" names a row."""
    before = part.cut(end=denial.start)
    return not before.pieces or before.pieces[-1].kind not in ("metric", "word") or before.text.endswith(",")
