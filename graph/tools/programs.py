"""A model writes a program for what no formula covers. Its result is shown as the model's, and is never supported."""

import ast
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from io import BytesIO
from typing import Literal

from pydantic import Field

from finance.errors import BadInput, Unavailable
from finance.language import Language
from finance.printing import show
from finance.quantities import Dimension, Quantity, Unit
from graph.sandbox.confining import Outcome, Sandbox
from graph.tools.figures import Name
from graph.tools.ledger import Ledger, Tool
from graph.tools.text_checks import check_words, say
from graph.writing.sentences import claim_of, printed
from query.figures import Figure
from review.claims import Stance, Verdict
from review.drafts import Chart, Section
from review.verifier import verify_figure, verify_heading
from storage.shelf import Shelf

_LEAST_EFFECT = 1e-4  # as a share of the result, where every input has moved by several percent
_MOST_PIXELS = 4000 * 4000
_NUMBER = re.compile(r"\d+(?:\.\d+)?(?:e[+-]?\d+)?")


class RunProgram(Tool):
    """Work out one number with a Python program, only where calculate cannot, as for a regression or a standard
    deviation. The result is added to the report as unverified, and no sentence can use it."""

    figures: list[str] = Field(min_length=1, max_length=60, description="Handles, each then a variable with a float")
    code: str = Field(max_length=4000, description="It sets `result`. It has numpy, pandas and matplotlib, and no I/O")
    name: Name
    unit: Literal["money", "percent", "points", "multiple", "days", "number"]

    def run(self, ledger: Ledger) -> str:
        shelf, language = ledger.shelf, ledger.language
        inputs = {handle: ledger.get(handle, Figure) for handle in self.figures}
        figures, values = list(inputs.values()), {name: float(one.quantity.value) for name, one in inputs.items()}
        check_words(self.name, ledger)
        checks = [verify_heading(self.name, (), shelf, language), *(verify_figure(one, shelf) for one in figures)]
        if refused := [check.reason for check in checks if check.verdict is not Verdict.SUPPORTED]:
            raise BadInput(" ".join(refused))
        if len({one.quantity.unit.currency for one in figures} - {None}) > 1:
            raise BadInput("The inputs must be in one currency.")
        try:
            sandbox = Sandbox()
        except Unavailable as error:
            raise BadInput(f"No program can run here: {error}.") from error
        outcome = sandbox.run(self.code, values)
        result = _result(outcome)
        _refuse_unless_from_inputs(result, self.code, values, sandbox)
        charts = tuple(_charts(outcome, self.name, figures, shelf, language))
        return ledger.add(_section(self, result, figures, language).model_copy(update={"charts": charts}))


def _result(outcome: Outcome) -> float:
    if outcome.error:
        raise BadInput(f"Line {outcome.line}: {outcome.error}" if outcome.line else outcome.error)
    if outcome.result is None:
        raise BadInput("The program must put its answer in `result`.")
    return outcome.result


def _refuse_unless_from_inputs(result: float, code: str, values: dict[str, float], sandbox: Sandbox) -> None:
    """Each input is moved by its own factor, or a ratio would not move. Chance alone must not pass for that."""
    moved = {name: (value or 1) * (1.05 + 0.1 * math.sqrt(place)) for place, (name, value) in enumerate(values.items())}
    if math.isclose(_result(sandbox.run(code, moved)), result, rel_tol=_LEAST_EFFECT):
        raise BadInput("The result does not depend on the inputs.")
    if _result(sandbox.run(code, values)) != result:
        raise BadInput("The result differs from run to run.")


def _constants(code: str) -> list[str]:
    """Text with digits counts, as `float("42")` is a constant too."""
    nodes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant)]
    written = [str(node.value) for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset))]
    return list(dict.fromkeys(number for text in written for number in _NUMBER.findall(text)))


def _section(program: RunProgram, result: float, figures: Sequence[Figure], language: Language) -> Section:
    currency = next(filter(None, (figure.quantity.unit.currency for figure in figures)), None)
    unit = Unit(Dimension(program.unit), currency if program.unit == "money" else None)
    text = say(
        "computed",
        language,
        name=program.name,
        value=show(Quantity(Decimal(repr(result)), unit), language),
        constants=", ".join(_constants(program.code)) or say("no_constants", language),
    )
    claim = claim_of(text, [printed(figure, language) for figure in figures], Stance.INFERENCE)
    claim = claim.model_copy(update={"verdict": Verdict.UNVERIFIED, "reason": say("computed_reason", language)})
    return Section(heading=say("computed_heading", language), claims=(claim,))


def _charts(
    outcome: Outcome, name: str, figures: Sequence[Figure], shelf: Shelf, language: Language
) -> Iterator[Chart]:
    """Only pixels leave the sandbox: each picture is decoded and written again."""
    from PIL import Image

    evidence = tuple(dict.fromkeys(item for figure in figures for item in figure.evidence))
    for content in outcome.pictures:
        try:
            picture = Image.open(BytesIO(content), formats=["PNG"])
            if picture.width * picture.height > _MOST_PIXELS:
                raise BadInput("The chart is too large.")
            picture.convert("RGB").save(png := BytesIO(), "PNG")
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            raise BadInput("The chart cannot be read.") from error
        yield Chart(
            title=say("computed_chart", language, name=name), png=shelf.files.put(png.getvalue()), evidence=evidence
        )
