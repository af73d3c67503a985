"""The verifier tries to refute each claim, cell, title and plotted value. It sees the words and their evidence only."""

from collections.abc import Callable
from dataclasses import replace

from langgraph.runtime import Runtime

from finance.language import Language
from graph.state import State
from graph.turns import Context, Turn
from graph.writing.pieces import Piece, Stage
from graph.writing.sentences import title_of
from graph.writing.wording import say
from review.claims import Claim, Figure, Verdict
from review.drafts import Chart, Exhibit
from review.verifier import verify, verify_figure, verify_heading
from storage.shelf import Shelf


def verify_pieces(state: State, runtime: Runtime[Context]) -> State:
    turn = Turn("verifier", runtime.context)
    checker = _Checker(turn, state["shelf"], state["outline"].language)
    pieces = {
        number: checker.piece(piece) for number, piece in state["pieces"].items() if piece.stage is not Stage.VERIFIED
    }
    return {"pieces": pieces, "steps": [turn.step()]}


class _Checker:
    def __init__(self, turn: Turn, shelf: Shelf, language: Language) -> None:
        self._turn, self._shelf, self._language = turn, shelf, language

    def piece(self, piece: Piece) -> Piece:
        lines = tuple(replace(line, claim=self._claim(line.claim)) for line in piece.lines)
        refused = [line for line in lines if line.claim.verdict is not Verdict.SUPPORTED]
        if refused and piece.stage is Stage.WRITTEN:
            return replace(piece, lines=lines, stage=Stage.RETURNED)
        missing = [*piece.missing, *(self._dropped("sentence", line.claim.figures[:1]) for line in refused)]
        return replace(
            piece,
            lines=tuple(line for line in lines if line.claim.verdict is Verdict.SUPPORTED),
            exhibits=tuple(filter(None, [self._exhibit(exhibit, missing) for exhibit in piece.exhibits])),
            charts=tuple(filter(None, [self._chart(chart, missing) for chart in piece.charts])),
            missing=tuple(missing),
            dropped=len(refused),
            stage=Stage.VERIFIED,
        )

    def _claim(self, claim: Claim) -> Claim:
        if claim.verdict is Verdict.SUPPORTED:
            return claim
        return self._judge(claim.text, lambda: verify(claim, self._shelf, self._language)) or claim

    def _exhibit(self, exhibit: Exhibit, missing: list[str]) -> Exhibit | None:
        """A row goes whole, as its other cells may have been judged from the one that failed."""
        rows = []
        for row in exhibit.rows:
            if failed := tuple(cell for cell in row if isinstance(cell, Figure) and not self._figure_holds(cell)):
                missing.append(self._dropped("row", failed))
            else:
                rows.append(row)
        figures = tuple(cell for row in rows for cell in row if isinstance(cell, Figure))
        if not figures:
            return None
        if not self._heading_holds(exhibit.title, figures):
            missing.append(self._dropped("table", figures))
            return None
        return exhibit.model_copy(update={"rows": tuple(rows)})

    def _chart(self, chart: Chart, missing: list[str]) -> Chart | None:
        if all(map(self._figure_holds, chart.figures)) and self._heading_holds(chart.title, chart.figures):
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
        """It names the subject only: the wording that failed stays in the trace."""
        subject = title_of(figures, self._language) if figures else say("about_quotes", self._language)
        return say(f"dropped_{what}", self._language, subject=subject)


def _holds(claim: Claim | None) -> bool:
    return claim is not None and claim.verdict is Verdict.SUPPORTED
