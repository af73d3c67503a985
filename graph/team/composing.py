"""Turn a manuscript into a draft: print its figures, and drop whatever fails the checks that code can make."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from finance.errors import BadInput
from finance.language import Language
from finance.printing import show, show_period
from finance.quantity_text import find_quantities
from finance.sentences import sentence_spans
from finance.sources import StoredPassage
from finance.spans import blanked, without
from graph.team.manuscript import Part, Sentence, SubmitDraft
from graph.team.tables import laid_out
from graph.team.wording import say
from graph.tools.ledger import Ledger, described
from graph.tools.text_checks import check_no_link, check_words, without_names
from graph.writing.sentences import claim_of, forecast_of, printed, value_of
from graph.writing.wording import say as say_built_in
from query.figures import Evidence, Figure
from review.claims import Claim, Stance, Verdict
from review.drafts import Chart, Draft, Exhibit, Section, Status
from review.rendering import cite, shorten
from review.verifier import verify, verify_figure, verify_heading
from review.verifier.fit import against_question
from review.verifier.prose import quoted_in
from review.verifier.support import range_of
from storage.search.terms import terms

_HANDLE = re.compile(r"\{(\w+)(:abs)?\}")
_BARE_HANDLE = re.compile(r"[{}]|(?<![A-Za-z0-9])(?:[fc]\d+[a-z]?|q\d+[a-z]|q\d\d+)(?![A-Za-z0-9])")
Given = TypeVar("Given")
Made = TypeVar("Made")


@dataclass
class Composer:
    ledger: Ledger
    faults: list[str] = field(default_factory=list)  # each names what was left out, and why

    def draft(self, manuscript: SubmitDraft, question: str) -> Draft:
        sections = tuple(map(self._section, manuscript.sections))
        draft = Draft(
            question=question,
            language=self.ledger.language,
            status=Status.ANSWERED if manuscript.answered else Status.INSUFFICIENT,
            title="".join(self._each(self._words, [manuscript.title])),
            sections=tuple(one for one in sections if one.claims or one.exhibits or one.charts),
            missing=tuple(self._each(self._words, filter(None, manuscript.missing))),
        )
        if not (manuscript.answer and manuscript.answered):
            return draft
        answer = next(self._each(lambda handle: self._answer(handle, draft), [manuscript.answer]), None)
        return draft.model_copy(update={"answer": answer, "status": Status.ANSWERED if answer else Status.INSUFFICIENT})

    def _each(self, make: Callable[[Given], Made], given: Iterable[Given]) -> Iterator[Made]:
        for one in given:
            try:
                yield make(one)
            except BadInput as fault:
                self.faults.append(f"{one.text if isinstance(one, Sentence) else one} — {fault}")

    def _section(self, part: Part) -> Section:
        return Section(
            heading="".join(self._each(self._words, [part.heading])),
            claims=tuple(self._each(self._claim, part.sentences)),
            exhibits=tuple(self._each(self._table, filter(None, part.tables))),
            charts=tuple(self._each(self._chart, part.charts)),
        )

    def _words(self, text: str) -> str:
        """Check a title, a heading or a note on what is missing. None may hold a figure."""
        plain = without_names(text, map(self.ledger.line, self.ledger.items))
        self._check(plain, ())
        _require(verify_heading(plain, (), self.ledger.shelf, self.ledger.language))
        return shorten(text, 500)

    def _claim(self, sentence: Sentence) -> Claim:
        ledger, figures = self.ledger, list[Figure]()

        def print_figure(found: re.Match[str]) -> str:
            figure = self._figure(found[1])
            if found[2] and figure.quantity.value < 0:
                figures.append(figure.model_copy(update={"shown": _unsigned(figure, ledger.language)}))
                return figures[-1].shown
            figures.append(figure)
            return value_of(figure, ledger.language)

        text = _HANDLE.sub(print_figure, sentence.text)
        cited = [self._figure(one) if "f" in one[:2] else ledger.get(one, StoredPassage) for one in sentence.cites]
        told = {(figure.metric, figure.period, figure.quantity) for figure in figures}
        figures += [
            one for one in cited if isinstance(one, Figure) and (one.metric, one.period, one.quantity) not in told
        ]
        passages = [_relevant(one, text) for one in cited if isinstance(one, StoredPassage)]
        check_no_link(text, ledger)
        self._check(
            without_names(_unquoted(_HANDLE.sub(" … ", sentence.text)), self._texts(figures, passages)), figures
        )
        text = " ".join(text.split())
        plain = _without_own_names(text, self._texts(figures, passages), figures)
        claim = claim_of(plain, figures, Stance(sentence.stance), passages)
        claim = _require(verify(claim, ledger.shelf, ledger.language)).model_copy(update={"text": text})
        if claim.stance is Stance.INFERENCE:
            return claim.model_copy(update={"reason": self._premises(figures, passages)})
        return claim

    def _texts(self, figures: Sequence[Figure], passages: Sequence[Evidence]) -> Iterator[str]:
        """The whole of each cited source, since a passage may say "M365" of what another calls "Microsoft 365"."""
        yield from (described(one, self.ledger.language) for one in figures)
        for fingerprint in {at.fingerprint for at in (*passages, *(at for one in figures for at in one.evidence))}:
            yield from (one.passage.text for one in self.ledger.shelf.passages(fingerprint))

    def _check(self, words: str, figures: Sequence[Figure]) -> None:
        if stray := _BARE_HANDLE.search(words):
            raise BadInput(
                f"{stray[0]} would be printed. Only sentences take figures, in braces; passages go in cites."
            )
        check_words(words, self.ledger, [figure.metric for figure in figures])

    def _premises(self, figures: Sequence[Figure], passages: Sequence[Evidence]) -> str:
        language = self.ledger.language
        premises = [
            say("premise", language, what=one.metric, period=show_period(one.period, language, False), value=one.shown)
            for one in figures
        ]
        premises += [cite(one, language) for one in passages]
        return say("inferred", language, premises=say("between", language).join(dict.fromkeys(premises)))

    def _figure(self, handle: str) -> Figure:
        figure, language = self.ledger.get(handle, Figure), self.ledger.language
        figure = printed(figure, language)
        return figure.model_copy(update={"shown": value_of(figure, language)}) if forecast_of(figure) else figure

    def _answer(self, handle: str, draft: Draft) -> Figure:
        meant = self._figure(handle)
        if objection := against_question(draft.question, meant, self.ledger.shelf):
            raise BadInput(objection.reason(self.ledger.language))
        first = draft.claims[0].figures if draft.claims else ()
        if found := [one for one in first if one.support == meant.support and one.shown in draft.claims[0].text]:
            return found[0]
        raise BadInput("The first sentence must print the answer.")

    def _table(self, handles: list[str]) -> Exhibit:
        figures = [self._figure(handle) for handle in dict.fromkeys(handles)]
        self._require_all(figures)
        return laid_out(figures, self.ledger.language)

    def _chart(self, handle: str) -> Chart:
        chart = self.ledger.get(handle, Chart)
        self._require_all(chart.figures)
        return chart

    def _require_all(self, figures: Iterable[Figure]) -> None:
        for figure in figures:
            _require(verify_figure(figure, self.ledger.shelf, self.ledger.language))


def _unsigned(figure: Figure, language: Language) -> str:
    """The size of a fall. Guidance stays a range, where its middle would pass for what was guided."""
    ends = sorted({one.quantity.value: one.quantity for one in range_of(figure)}.items(), reverse=True)
    if not ends or figure.shown == show(figure.quantity, language):
        return show(abs(figure.quantity), language)
    if len(ends) != 2 or ends[0][0] > 0:
        raise BadInput(f"{figure.shown} needs its signs. Leave out :abs.")
    low, high = (show(abs(end), language) for _, end in ends)
    return say_built_in("range", language, low=low, high=high)


def _relevant(stored: StoredPassage, words: str) -> Evidence:
    """The sentences of a passage that share most words with the claim, to show a reviewer in place of the whole."""
    text, said = stored.passage.text, set(terms(words))
    shared = {span: len(said.intersection(terms(text[slice(*span)]))) for span in sentence_spans(text)}
    best = [span for span, count in shared.items() if count and 2 * count > max(shared.values())]
    quote = text[best[0][0] : best[-1][1]] if best and not stored.passage.is_table else text
    return Evidence.at(stored.source, stored.passage.place, quote)


def _require(claim: Claim) -> Claim:
    if claim.verdict is not Verdict.SUPPORTED:
        raise BadInput(claim.reason)
    return claim


def _without_own_names(text: str, sources: Iterable[str], figures: Sequence[Figure]) -> str:
    """Blank numbers inside names, which the verifier would take for figures. Quotations are left whole."""
    plain = without_names(text, sources)
    kept = [quoted_in(text), *(re.search(re.escape(figure.metric), text, re.I) for figure in figures)]
    for start, end in (one.span() for one in kept if one):
        plain = plain[:start] + text[start:end] + plain[end:]
    return plain


def _unquoted(text: str) -> str:
    """Blank a quotation, whose numbers the verifier checks against its page. A bare quoted number is left in."""
    quoted = quoted_in(text)
    words = without(quoted[0], find_quantities(quoted[0])) if quoted else ""
    return blanked(text, quoted.span()) if quoted and sum(map(str.isalpha, words)) > 1 else text
