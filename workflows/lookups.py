"""Look-ups (L1): answered at once, for the asker only, with no reviewer."""

import threading
from collections.abc import Sequence
from datetime import date
from importlib import import_module
from itertools import combinations
from pathlib import Path

from finance.errors import BadInput
from finance.language import HAN, Language, language_of
from finance.sources import StoredPassage
from graph.runs import Brief
from query.figures import Evidence
from review.claims import Claim, Stance, Verdict
from review.drafts import Draft, Section, Status
from review.requests import LONGEST_REQUEST, Progress, Purpose, Request
from storage.library import Library
from storage.search.terms import terms
from storage.shelf import Access, Shelf
from workflows import curating, purging, researching, running
from workflows.add import add
from workflows.notices import News
from workflows.picks import picks_of
from workflows.services import Services
from workflows.wording import say
from workflows.workbook import requests as workbooks

PASSAGES = 5
# Hits for made-up words reach about this score and this cosine. A true hit may fall short of one, but seldom of both.
_NOISE_SCORE, _NOISE_COSINE = 0.36, 0.33
_NEAREST = 20
_ONE_PHRASE, _MOST_PAIRS = 3, 60  # terms


def shelf_of(library: Library, names: Sequence[str], as_of: date | None) -> Shelf:
    """The firm's library, or only the named files in it. A misspelt name is an error and not an empty shelf."""
    for name in names:
        shelf = library.shelf(Access(names=(name,)))
        if not shelf.sources() and not shelf.reading():
            raise BadInput(say("no_such_source", "en", name=name))
    return library.shelf(Access(as_of=as_of, names=tuple(names)))


def bring(services: Services, paths: Sequence[Path]) -> list[str]:
    """Add files to ask about, without waiting for their vectors. Returns their fingerprints."""
    if not paths:
        return []
    threading.Thread(target=import_module, args=["graph.research"]).start()  # while a child process reads them
    added = add(services.library, paths, wait_for_vectors=False, settings=services.adding)
    if errors := [result.error for result in added if result.error]:
        raise BadInput(" ".join(errors))
    return [result.source.fingerprint for result in added if result.source]


def ask(services: Services, shelf: Shelf, question: str, earlier: tuple[str, ...] = (), asker: str = "local") -> Draft:
    brief = Brief(question=_stated(question), earlier=earlier, picks=picks_of(asker, question, shelf))
    run, _ = researching.run(services, brief, shelf)
    return run.draft


def find(shelf: Shelf, query: str, top: int = PASSAGES) -> list[Evidence]:
    """Search the library. Returns nothing unless some hit is relevant, since even nonsense has a best hit."""
    from language.search import search

    hits = search(_stated(query), shelf, top)
    passages, best = [hit.passage for hit in hits], max((hit.score for hit in hits), default=0)
    return list(map(Evidence.of_passage, passages)) if _bear_on(query, passages, best, shelf) else []


def look_up(services: Services, request_id: str) -> None:
    """The job for a look-up that was asked in a conversation."""

    def answer(request: Request, attached: list[str]) -> None:
        if workbooks.answered(services, request):
            return
        outcome: dict[str, object] = {}
        if request.asked.purpose is Purpose.CORRECT:
            source = curating.correct_as_said(services, request.asked)
            running.report_files(services, request, [{"fingerprint": source.fingerprint}])
        elif request.asked.purpose is Purpose.PURGE:
            outcome["told"] = purging.purge_as_said(services, request.asked).told(request.asked.language)
        elif found := _answer_from(services, request, attached):
            outcome = found.model_dump(mode="json", include={"choices"})
            outcome["draft"] = services.library.files.put(found.model_dump_json().encode())
        running.finish(services, request, Progress.ANSWERED, News.ANSWERED, **outcome)

    running.run(services, request_id, answer, News.ANSWERED)


def _stated(question: str) -> str:
    if not question.strip():
        raise BadInput(say("empty_request", "en"))
    if len(question) > LONGEST_REQUEST:
        raise BadInput(say("too_long", language_of(question), limit=LONGEST_REQUEST))
    return question


def _answer_from(services: Services, request: Request, attached: list[str]) -> Draft | None:
    """Answer from the attached files, if any. Fall back on the library only if the question names a company."""
    shelf = services.shelf_for(request.asked)
    if not attached or request.asked.purpose not in (Purpose.ASK, Purpose.FIND):
        return _answer(services, shelf, request)
    own = shelf.narrowed(names=tuple(attached))
    quick = _answer(services, own, request) if request.asked.purpose is Purpose.ASK else None
    if quick and quick.figures:  # Figures need no vectors, which take far longer than reading the file.
        return quick
    running.index_now(services, request, attached)
    found = _answer(services, own, request)
    names_a_company = any(mention.candidates for mention in shelf.companies.find(request.asked.question))
    if found and found.status is Status.INSUFFICIENT and names_a_company:
        return _answer(services, shelf, request)
    return found


def _answer(services: Services, shelf: Shelf, request: Request) -> Draft | None:
    question = request.asked.question
    match request.asked.purpose:
        case Purpose.ASK:
            return ask(services, shelf, question, request.asked.earlier, request.asked.requester.id)
        case Purpose.FIND:
            quoted = [_quotation(hit, request.asked.language) for hit in find(shelf, question)]
            return _listing(question, quoted, "nothing_found")
        case Purpose.CHECK:
            from workflows.check import check_text  # The verifier is slow to import.

            return _listing(question, [each.claim for each in check_text(question, shelf)], "nothing_to_check")
    return None


def _bear_on(query: str, passages: list[StoredPassage], best_score: float, shelf: Shelf) -> bool:
    from language.topics import topics_of

    synonyms = (phrase for group in topics_of(shelf).groups_in(query) for phrase in group)
    words = list(dict.fromkeys(terms(query)))
    # Chinese is matched by pairs of characters, and in a whole sentence one pair will be found by chance.
    pairs = [word for word in words if HAN.match(word)] if len(words) > _ONE_PHRASE else []
    ways = [*({word} for word in words if word not in pairs), *map(set, combinations(pairs[:_MOST_PAIRS], 2))]
    ways += [set(found) for phrase in synonyms if (found := terms(phrase))]
    if any(way <= words for words in map(_words_of, passages) for way in ways):
        return True
    if not (passages and any(map(str.isalpha, query))):  # The models make nothing of bare numbers and marks.
        return False
    if best_score > _NOISE_SCORE:
        return True
    cosines = shelf.by_meaning(query, {each.source for each in passages}, _NEAREST)
    return any(cosines.get(each.id, 0) > _NOISE_COSINE for each in passages)


def _words_of(stored: StoredPassage) -> set[str]:
    company = stored.source.identity.company
    return set(terms(" ".join([stored.passage.heading, stored.passage.text, *(company.names if company else ())])))


def _quotation(passage: Evidence, language: Language) -> Claim:
    return Claim(
        text=passage.quote,
        stance=Stance.QUOTATION,
        evidence=(passage,),
        verdict=Verdict.SUPPORTED,
        confidence=1,
        reason=say("word_for_word", language),
    )


def _listing(question: str, claims: list[Claim], if_empty: str) -> Draft:
    language = language_of(question)
    if not claims:
        return Draft(
            question=question, language=language, status=Status.INSUFFICIENT, missing=(say(if_empty, language),)
        )
    return Draft(
        question=question, language=language, status=Status.ANSWERED, sections=(Section(claims=tuple(claims)),)
    )
