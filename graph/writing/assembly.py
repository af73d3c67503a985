"""Put the verified pieces in the template's order, with the findings first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from finance.language import Language
from graph.state import State
from graph.tasks import Form, Outline, Task
from graph.writing.pieces import Line, Piece
from graph.writing.sentences import title_of
from graph.writing.tables import compacted
from graph.writing.template import SUMMARY, Template, template_of
from graph.writing.wording import listed, say
from query.figures import Evidence, Figure
from review.claims import Claim, Stance, Verdict
from review.drafts import Cell, Draft, Section, Status
from review.verifier import verify
from storage.shelf import Shelf

_SUMMARY_FINDINGS = 6
_LEADING = 0.8  # of its task's weight: a line that was asked for, and not one that explains it

Written = list[tuple[Task, Piece]]


def assemble(state: State) -> Draft:
    brief, plan, outline, shelf = state["brief"], state["plan"], state["outline"], state["shelf"]
    language = outline.language
    if plan.choices:
        why = tuple(gap.text for gap in plan.gaps)
        return Draft(
            question=brief.question, language=language, status=Status.AMBIGUOUS, missing=why, choices=plan.choices
        )

    written = [(task, state["pieces"][number]) for number, task in enumerate(outline.tasks)]
    answer = _answer(written) if outline.single else None
    answered = bool(answer) if outline.single else _answered(written, outline)
    only_words = [task.form for task, _ in written] == [Form.QUOTES]
    if written and (brief.report or (outline.framework and not only_words)):
        sections = tuple(_report(written, outline, template_of(shelf)))
    else:
        sections = (_section("", written, language),)
    missing = [*outline.missing, *_gaps(written)]
    if reading := shelf.reading():
        missing.append(say("still_reading", language, names=listed(reading, language)))
    if not answered:
        missing = _insufficient(missing, language)
    near = (*plan.near, *(one for _, piece in written for one in piece.near))
    if near and not answered:
        sections += (_closest(near, shelf, language),)
    missing += [say("unused", language, words=words) for words in plan.unused]
    cleared = [piece.cleared for _, piece in written if piece.cleared]
    notes = [*outline.notes, *([say("cleared", language, risks=listed(cleared, language))] if cleared else [])]
    return Draft(
        question=brief.question,
        language=language,
        status=Status.ANSWERED if answered else Status.INSUFFICIENT,
        title=outline.title or (_title(written, brief.question, language) if brief.report else ""),
        sections=tuple(
            section
            for section in sections
            if section.claims or section.exhibits or section.charts or section.background
        ),
        answer=answer,
        missing=tuple(dict.fromkeys(missing)),
        notes=tuple(dict.fromkeys([*notes, *(note for _, piece in written for note in piece.notes)])),
    )


def _gaps(written: Written) -> Iterator[str]:
    """A note does not say that it found no guidance in words where the same section has a table of it."""
    filled = {task.section for task, piece in written if not piece.empty}
    for task, piece in written:
        yield from filter(None, piece.missing)
        if piece.uncovered and not (task.form is Form.STORY and task.section in filled):
            yield piece.uncovered


def _closest(near: Sequence[Evidence], shelf: Shelf, language: Language) -> Section:
    texts = (say("closest", language, words=cited.quote) for cited in near)
    claims = (Claim(text=text, stance=Stance.QUOTATION, evidence=(one,)) for text, one in zip(texts, near, strict=True))
    checked = (verify(claim, shelf, language) for claim in claims)
    return Section(claims=tuple(one for one in checked if one.verdict is Verdict.SUPPORTED))


def _title(written: Written, question: str, language: Language) -> str:
    """A title from the figures found, so that the asker's unchecked numbers never head a report."""
    asked = [(task, piece) for task, piece in written if not task.optional]
    lines = [line for task, piece in asked for line in piece.lines if line.weight > _LEADING * task.weight]
    figures = [figure for line in lines for figure in line.gist]
    return title_of(figures, language) if figures else say("asked", language, question=question)


def _answer(written: Written) -> Figure | None:
    lines = written[0][1].lines if written else ()
    return lines[0].claim.figures[0] if lines and lines[0].gist else None


def _answered(written: Written, outline: Outline) -> bool:
    """Whether a main task found anything. Optional tasks do not count, nor quotations where figures were asked."""
    asked = [(task, piece) for task, piece in written if not (task.optional or task.signal)] or written
    main = [piece for task, piece in asked if outline.framework or task.form is not Form.QUOTES]
    return any(not piece.empty for piece in main or [piece for _, piece in asked])


def _insufficient(missing: list[str], language: Language) -> list[str]:
    first, *others = missing or [say("nothing_asked", language)]
    return [say("insufficient", language, reason=first), *(text for text in others if text != first)]


def _report(written: Written, outline: Outline, template: Template) -> Iterator[Section]:
    """Each thing is said once: in the summary if it matters most, and otherwise in its section."""
    runs = [run for _, piece in written for run in _runs(piece.lines) if run[0].weight]
    if outline.framework:
        runs = sorted(runs, key=lambda run: -run[0].weight)[:_SUMMARY_FINDINGS]
        written = list(_each_row_once(written))
    summary = [line for run in runs for line in run]
    headed = [(task, piece) for task, piece in written if task.heading]
    written = [(task, piece) for task, piece in written if not task.heading]
    for heading in template.sections:
        own = [(task, piece) for part in heading.holds for task, piece in written if task.section == part]
        if SUMMARY not in heading.holds:
            yield _section(heading.text(outline.language), own, outline.language, elsewhere=summary)
            continue
        # What a person asked for by name is never lost to a template that has no place for it.
        own += [(task, piece) for task, piece in written if task.section not in template.parts]
        section = _section(heading.text(outline.language), own, outline.language, summary, opening=summary)
        yield section.model_copy(update={"background": outline.background})
        for text in dict.fromkeys(task.heading for task, _ in headed):
            yield _section(text, [pair for pair in headed if pair[0].heading == text], outline.language, summary)


def _each_row_once(written: Written) -> Iterator[tuple[Task, Piece]]:
    """Two of a framework's questions may find the same line for the same periods."""
    shown: set[object] = set()
    for task, piece in written:
        exhibits, tabled = [], task.form is Form.RESULTS or (task.form is Form.FIGURES and bool(task.title))
        for exhibit in piece.exhibits if tabled else ():
            keys = [(task.form, _levels(row)) for row in exhibit.rows]
            rows = tuple(row for row, key in zip(exhibit.rows, keys, strict=True) if key not in shown)
            exhibits += [exhibit.model_copy(update={"rows": rows})] if rows else []
            shown.update(keys)
        yield task, replace(piece, exhibits=tuple(exhibits)) if tabled else piece


def _levels(row: Sequence[Cell]) -> object:
    figures = [one for one in row if isinstance(one, Figure)]
    return tuple((one.period.end, one.quantity.value) for one in figures if one.metric == figures[0].metric)


def _runs(lines: Iterable[Line]) -> list[list[Line]]:
    runs: list[list[Line]] = []
    for line in lines:
        if line.follows and runs:
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _section(
    heading: str, written: Written, language: Language, elsewhere: Iterable[Line] = (), opening: Iterable[Line] = ()
) -> Section:
    told = set(map(id, elsewhere))
    runs = [run for _, piece in written for run in _runs(piece.lines) if not all(line.tabled for line in run)]
    lines = [*opening, *(line for run in runs for line in run if id(line) not in told)]
    labels = ["", *(line.label for line in lines)]
    claims = [
        line.claim.model_copy(update={"text": line.claim.text.removeprefix(label_before)})
        for label_before, line in zip(labels, lines, strict=False)
    ]
    return Section(
        heading=heading,
        claims=tuple(claims),
        exhibits=tuple(compacted(one, language, bool(task.title)) for task, piece in written for one in piece.exhibits),
        charts=tuple(chart for _, piece in written for chart in piece.charts),
    )
