"""A small summary of each sealed version, for lists, which would be slow if they parsed the versions themselves.

Summaries are an index, kept beside the stored files and made again when one is missing. No decision rests on one.
"""

import shutil
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from finance.language import Language
from query.figures import Record
from review.people import Person
from review.rendering import is_doubtful
from review.sealing import Sealed, unseal
from storage.files import Files, write_whole
from storage.search.terms import terms


class Summary(Record):
    request_id: str
    number: int
    requester: Person
    destination: str | None
    sealed_at: datetime
    authors: tuple[str, ...]
    language: Language
    title: str
    question: str
    lead: str  # its first claim
    claims: int
    doubtful: int
    missing: int
    companies: tuple[str, ...]
    files: tuple[str, ...]
    cites_private: bool
    facts: tuple[int, ...]
    terms: str  # between spaces

    @classmethod
    def of(cls, sealed: Sealed) -> "Summary":
        draft = sealed.draft
        words = set(terms(f"{sealed.id} {sealed.requester.name} {draft.question} {sealed.text}"))
        return cls(
            **{name: value for name, value in sealed if name in cls.model_fields},
            language=draft.language,
            title=draft.title,
            question=draft.question,
            lead=draft.claims[0].text if draft.claims else "",
            claims=len(draft.claims),
            doubtful=sum(map(is_doubtful, draft.claims)),
            missing=len(draft.missing),
            companies=tuple(sealed.companies),
            files=tuple(sealed.files),
            cites_private=bool(sealed.private_sources),
            facts=tuple(fact.id for fact in draft.facts),
            terms=f" {' '.join(words)} ",
        )


@lru_cache(2048)
def summary_of(files: Files, version_id: str, digest: str) -> Summary:
    path = _folder(files) / f"{digest}.json"
    with suppress(OSError, ValidationError):
        return Summary.model_validate_json(path.read_bytes())
    summary = Summary.of(unseal(files, version_id, digest))
    with suppress(OSError):  # A full disk must not stop people reading.
        write_whole(path, summary.model_dump_json().encode())
    return summary


def erase(files: Files, digest: str) -> None:
    (_folder(files) / f"{digest}.json").unlink(missing_ok=True)


def forget(files: Files) -> None:
    shutil.rmtree(_folder(files), ignore_errors=True)


def _folder(files: Files) -> Path:
    return files.folder.with_name("summaries")
