"""The verifier tries to refute each claim, cell, title and plotted value. It sees the words and their evidence only."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from langgraph.runtime import Runtime

from finance.language import Language
from graph.state import State
from graph.turns import Context, Turn
from graph.writing.pieces import Piece, Stage
from graph.writing.sentences import plainly, title_of
from graph.writing.wording import say
from query.figures import Calculation, Figure
from review.claims import Claim, Verdict
from review.drafts import Cell, Chart, Exhibit
from review.verifier import verify, verify_figure, verify_heading
from storage.shelf import Shelf


def verify_pieces(state: State, runtime: Runtime[Context]) -> State:
    turn = Turn("verifier", runtime.context)
    asked = state["plan"].question if state["outline"].single and not state["brief"].comments else ""
    checker = _Checker(turn, state["shelf"], state["outline"].language, asked)
    pieces = {
        number: checker.piece(piece) for number, piece in state["pieces"].items() if piece.stage is not Stage.VERIFIED
    }
    # An input may fail in another piece, or in a later round, than a figure that is computed from it.
    every = state["pieces"] | pieces
    failed = {_identity(figure) for piece in every.values() for figure in piece.failed}
    for number, piece in every.items() if failed else ():
        if piece.stage is Stage.VERIFIED:
            pieces[number] = checker.without_results_of(failed, piece)
    return {"pieces": pieces, "steps": [turn.step()]}


class _Checker:
    def __init__(self, turn: Turn, shelf: Shelf, language: Language, question: str) -> None:
        """`question` is the request, where it asks for one number."""
        self._turn, self._shelf, self._language, self._question = turn, shelf, language, question

    def piece(self, piece: Piece) -> Piece:
        lines = tuple(
            replace(line, claim=self._claim(line.claim, self._question if line.gist else "")) for line in piece.lines
        )
        refused = [line for line in lines if line.claim.verdict is not Verdict.SUPPORTED]
        if refused and piece.stage is Stage.WRITTEN:
            return replace(piece, lines=lines, stage=Stage.RETURNED)
        missing, failed = list(piece.missing), []
        for line in refused:
            failed += (own := [figure for figure in line.claim.figures if not self._holds_alone(figure)])
            missing.append(self._dropped("sentence", (*own, *line.claim.figures)[:1]))
        return replace(
            piece,
            lines=tuple(line for line in lines if line.claim.verdict is Verdict.SUPPORTED),
            exhibits=tuple(filter(None, [self._exhibit(exhibit, missing, failed) for exhibit in piece.exhibits])),
            charts=tuple(filter(None, [self._chart(chart, missing, failed) for chart in piece.charts])),
            missing=tuple(missing),
            dropped=len(refused),
            failed=tuple(failed),
            stage=Stage.VERIFIED,
        )

    def without_results_of(self, failed: Set[object], piece: Piece) -> Piece:
        """Drop each sentence, row and chart with a figure that is computed from one that failed."""
        missing = list(piece.missing)

        def stands(cells: Iterable[Cell]) -> bool:
            results = [cell for cell in cells if isinstance(cell, Figure) and _rests_on(cell, failed)]
            for result in results:
                missing.append(self._dropped("result", (result,)))
                self._turn.record(refused=f"{result.metric}, {result.period.end}", reason=missing[-1])
            return not results

        lines = tuple(line for line in piece.lines if stands(line.claim.figures))
        exhibits = (one.model_copy(update={"rows": tuple(filter(stands, one.rows))}) for one in piece.exhibits)
        return replace(
            piece,
            lines=lines,
            exhibits=tuple(
                one for one in exhibits if any(not isinstance(cell, str) for row in one.rows for cell in row)
            ),
            charts=tuple(chart for chart in piece.charts if stands(chart.figures)),
            missing=tuple(dict.fromkeys(missing)),
            dropped=piece.dropped + len(piece.lines) - len(lines),
        )

    def _holds_alone(self, figure: Figure) -> bool:
        """Whether a figure passes when stated plainly. If so, its sentence was refused only for its wording."""
        claim = plainly(figure, self._language)
        return _holds(self._turn.attempt(lambda: verify(claim, self._shelf, self._language)))

    def _claim(self, claim: Claim, question: str) -> Claim:
        if claim.verdict is Verdict.SUPPORTED:
            return claim
        return self._judge(claim.text, lambda: verify(claim, self._shelf, self._language, question)) or claim

    def _exhibit(self, exhibit: Exhibit, missing: list[str], failed: list[Figure]) -> Exhibit | None:
        """Verify a table. A row with any failed cell is dropped whole, since its other cells may depend on that one."""
        rows = []
        for row in exhibit.rows:
            judged = tuple(self._claim(cell, "") if isinstance(cell, Claim) else cell for cell in row)
            if own := tuple(cell for cell in row if isinstance(cell, Figure) and not self._figure_holds(cell)):
                missing.append(self._dropped("row", own))
                failed += own
            elif not all(_holds(cell) for cell in judged if isinstance(cell, Claim)):
                missing.append(self._dropped("row", ()))
            else:
                rows.append(judged)
        figures = tuple(cell for row in rows for cell in row if isinstance(cell, Figure))
        if all(isinstance(cell, str) for row in rows for cell in row):
            return None
        if not self._heading_holds(exhibit.title, figures):
            missing.append(self._dropped("table", figures))
            return None
        return exhibit.model_copy(update={"rows": tuple(rows)})

    def _chart(self, chart: Chart, missing: list[str], failed: list[Figure]) -> Chart | None:
        failed += (own := [figure for figure in chart.figures if not self._figure_holds(figure)])
        if not own and self._heading_holds(chart.title, chart.figures):
            return chart
        missing.append(self._dropped("chart", chart.figures))
        return None

    def _figure_holds(self, figure: Figure) -> bool:
        wording = f"{figure.metric}, {figure.period.end}: {figure.shown}"
        return _holds(self._judge(wording, lambda: verify_figure(figure, self._shelf, self._language)))

    def _heading_holds(self, title: str, figures: tuple[Figure, ...]) -> bool:
        return _holds(self._judge(title, lambda: verify_heading(title, figures, self._shelf, self._language)))

    def _judge(self, wording: str, check: Callable[[], Claim]) -> Claim | None:
        """A check that cannot be made counts as failed."""
        judged = self._turn.attempt(check)
        if not _holds(judged):
            self._turn.record(refused=wording, reason=judged.reason if judged else self._turn.error)
        return judged

    def _dropped(self, what: str, figures: tuple[Figure, ...]) -> str:
        """Tell the reader what was dropped, by its subject only. The wording that failed stays in the trace."""
        subject = title_of(figures, self._language) if figures else say("about_quotes", self._language)
        return say(f"dropped_{what}", self._language, subject=subject)


def _holds(claim: Claim | None) -> bool:
    return claim is not None and claim.verdict is Verdict.SUPPORTED


def _identity(figure: Figure) -> object:
    """Equal for one figure, whatever it is called and however it is printed."""
    return figure.company, figure.period.key, figure.quantity.value, tuple(stored.id for stored in figure.facts)


def _rests_on(figure: Figure, failed: Set[object]) -> bool:
    inputs = figure.support.inputs.values() if isinstance(figure.support, Calculation) else ()
    return any(_identity(one) in failed or _rests_on(one, failed) for one in inputs)
