"""What agents are told: the request, a guide to it, and what has been found."""

import json
import re

from pydantic import JsonValue

from finance.language import Language
from finance.sources import StoredPassage
from graph.frameworks.catalogue import frameworks_of
from graph.runs import Brief
from graph.tools.ledger import Item, Ledger, passage_at
from graph.tools.reading import ListSources
from graph.writing.sentences import printed, value_of
from graph.writing.template import template_of
from language.names import names_of
from query.figures import Figure
from review.claims import Claim, Stance
from review.drafts import Draft
from review.rendering import cell_text, is_doubtful, stated
from storage.shelf import Shelf

_MOST_SEEDED = 80
_MOST_COMPANIES = 6
_FEW = 30


def request_of(brief: Brief, ledger: Ledger) -> dict[str, JsonValue]:
    request: dict[str, JsonValue] = {
        "request": brief.question,
        "language": ledger.language,
        "earlier_in_thread": list(brief.earlier),
        "reviewer_comments": list(brief.comments),
        "previous_version": manuscript_of(brief.previous, ledger) if brief.previous else None,
        "sources": "\n".join(ListSources(company=name).run(ledger) for name in _companies(brief, ledger) or [""]),
    }
    return {key: value for key, value in request.items() if value}


def _companies(brief: Brief, ledger: Ledger) -> list[str]:
    """The names of the companies in the request or, if there are none, words that may abbreviate one."""
    texts = (brief.question, *brief.comments, *brief.earlier)
    mentions = [(text[one.start : one.end], one) for text in texts for one in ledger.shelf.companies.find(text)]
    named = [company.name for _, one in mentions for company in one.candidates]
    unknown = [words for words, one in mentions if not one.candidates]
    unknown += [one for one in re.findall(r"[A-Z]{3,}", brief.question) if not names_of(ledger.shelf).key_of(one)]
    return list(dict.fromkeys(named or filter(ledger.companies_like, unknown)))[:_MOST_COMPANIES]


def guide_to(framework: str | None, ledger: Ledger) -> dict[str, JsonValue]:
    template, language = template_of(ledger.shelf), ledger.language
    guide: dict[str, JsonValue] = {
        "usual_questions": list(dict.fromkeys(_questions(framework, ledger.shelf, language))) if framework else None,
        "usual_headings": [heading.text(language) for heading in template.sections],
        "house_terms": dict(template.terms),
    }
    return {key: value for key, value in guide.items() if value}


def seed(ledger: Ledger, built_in: Draft) -> None:
    """Give handles to the built-in draft's figures and charts, so that no call is spent on finding them again.

    A doubtful one is left out: it may be a total where a part was asked for, and would pass for the answer.
    """
    doubted = [figure for claim in built_in.claims if is_doubtful(claim) for figure in claim.figures]
    for figure in [one for one in built_in.figures if one not in doubted][:_MOST_SEEDED]:
        _handle(figure, ledger)
    for chart in built_in.charts:
        ledger.add(chart)


def manuscript_of(draft: Draft, ledger: Ledger) -> JsonValue:
    """Turn a draft back into a manuscript with handles, so that a rewrite can copy what is to stay."""
    sections: list[JsonValue] = []
    for section in draft.sections:
        cells = ((cell for row in table.rows for cell in row if isinstance(cell, Figure)) for table in section.exhibits)
        part: dict[str, JsonValue] = {
            "heading": section.heading,
            "sentences": [_sentence(claim, ledger) for claim in section.claims],
            "tables": [[_handle(cell, ledger) for cell in table] for table in cells],
            "charts": [_handle(chart, ledger) for chart in section.charts],
        }
        sections.append({key: value for key, value in part.items() if value})
    return {"title": draft.title, "sections": sections, "missing": list(draft.missing)}


def _sentence(claim: Claim, ledger: Ledger) -> JsonValue:
    text, cites = claim.text, list[JsonValue]()
    for figure in claim.figures:
        handle, unsigned = _handle(figure, ledger), figure.quantity.value < 0 and not re.search("[-−(]", figure.shown)
        value = value_of(printed(figure, ledger.language), ledger.language)
        shown = re.escape(value if value in text else figure.shown or value)
        text, count = re.subn(rf"(?<![\d.,])(?<!{{f){shown}(?!\d)", f"{{{handle}{':abs' * unsigned}}}", text, count=1)
        cites += [] if count else [handle]
    behind = {one for figure in claim.figures for one in figure.evidence}
    passages = (passage_at(one, ledger.shelf) for one in claim.evidence if one not in behind)
    cites += [_handle(one, ledger) for one in passages if one]
    stance = "inference" if claim.stance is Stance.OPINION else claim.stance.value
    return {"text": text, "stance": stance, "cites": cites}


def _handle(item: Item, ledger: Ledger) -> str:
    return ledger.handle(item.model_copy(update={"shown": ""}) if isinstance(item, Figure) else item)


def found(ledger: Ledger, citing: JsonValue = None) -> str:
    """List every figure and chart, and the passages that `citing` refers to.

    Where there are many figures, only those that it refers to are given with their origins.
    """
    cited, few = set(re.findall(r"[fq]\d+[a-z]?", json.dumps(citing, ensure_ascii=False))), len(ledger.items) <= _FEW
    handles = (handle for handle, item in ledger.items.items() if handle in cited or type(item) is not StoredPassage)
    return "\n".join(ledger.line(handle, few or handle in cited) for handle in handles)


def text_of(draft: Draft) -> list[JsonValue]:
    return [
        {
            "heading": section.heading,
            "sentences": [stated(claim, "en") for claim in section.claims],
            "tables": [
                "\n".join(" | ".join(map(cell_text, row)) for row in ((one.title,), one.header, *one.rows))
                for one in section.exhibits
            ],
            "charts": [one.title for one in section.charts],
        }
        for section in draft.sections
    ]


def _questions(key: str, shelf: Shelf, language: Language) -> list[str]:
    frameworks = frameworks_of(shelf)
    own = frameworks.get(key)
    parts = [own, *(frameworks[other] for other in own.includes if other in frameworks)] if own else []
    return [question.title(language) for part in parts for question in part.questions]
