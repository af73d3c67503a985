"""A sealed version: one draft with all that it was made from. Its digest is the SHA-256 of its stored bytes."""

import re
from datetime import datetime
from functools import cache, lru_cache
from importlib.metadata import version
from importlib.resources import files as package_files
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from finance.errors import Refused
from finance.language import Language
from finance.sources import Source
from query.figures import Record
from review.drafts import Draft
from review.edits import MadeEdit
from review.people import Person
from review.wording import say
from storage.files import Files, fingerprint_of

if TYPE_CHECKING:
    from storage.shelf import Shelf

_PACKAGES = ("bot", "workflows", "graph", "review", "language", "query", "ingest", "storage", "finance")
_CHART = re.compile(rb'png":"([0-9a-f]{64})"')
_VERSION_ID = re.compile(r"[a-z0-9]{8}-v[0-9]+")


class Snapshot(Record):
    """The facts, as they were read, are inside the draft's figures."""

    sources: tuple[Source, ...]
    plan: JsonValue
    steps: list[JsonValue]  # tool calls, prompts and model replies
    models: dict[str, str]
    code: str
    settings: dict[str, JsonValue]

    @classmethod
    def take(
        cls,
        draft: Draft,
        shelf: "Shelf",
        *,
        plan: JsonValue,
        steps: list[JsonValue],
        models: dict[str, str],
        settings: dict[str, JsonValue],
    ) -> "Snapshot":
        """Whatever a tool returned was read, whether or not the draft went on to cite it."""
        named = set(re.findall(r"[0-9a-f]{64}", f"{draft.model_dump_json()} {steps}"))
        sources = tuple(source for source in shelf.sources() if source.fingerprint in named)
        return cls(sources=sources, plan=plan, steps=steps, models=models, code=code_version(), settings=settings)


class Sealed(Record):
    format: int = 1
    request_id: str
    number: int
    requester: Person
    destination: str | None
    sealed_at: datetime
    draft: Draft
    text: str  # the report in Markdown, exactly as it will be released
    disclosure: str
    snapshot: Snapshot
    comments: tuple[str, ...] = ()  # the changes that reviewers have asked for, oldest first
    unheeded: tuple[str, ...] = ()
    edits: tuple[MadeEdit, ...] = ()  # every edit since the first version, oldest first
    authors: tuple[str, ...] = ()  # reviewers whose own words in it still need a second person

    @property
    def id(self) -> str:
        return version_id(self.request_id, self.number)

    @property
    def language(self) -> Language:
        return self.draft.language

    @property
    def full_question(self) -> str:
        """The question, with what a follow-up takes from its thread filled in."""
        plan = self.snapshot.plan
        return str((isinstance(plan, dict) and plan.get("question")) or self.draft.question)

    @property
    def private_sources(self) -> list[str]:
        """A model may repeat what it has read without citing it, so for its drafts all that was read counts."""
        read = {
            source.name for source in self.snapshot.sources if source.private and source.fingerprint in self.draft.read
        }
        return sorted(read | {item.source for item in self.draft.evidence if item.private})

    @property
    def companies(self) -> set[str]:
        """The names of those whose figures or documents it cites."""
        cited = {item.fingerprint for item in self.draft.evidence}
        owners = (source.identity.company for source in self.snapshot.sources if source.fingerprint in cited)
        return {owner.called(self.language) for owner in owners if owner} | {one.company for one in self.draft.figures}

    @property
    def recalled(self) -> set[str]:
        """The ids of the earlier reports that its background quotes."""
        lines = (line for section in self.draft.sections for line in section.background)
        return {found[0] for found in map(_VERSION_ID.search, lines) if found}

    @property
    def files(self) -> list[str]:
        """The stored files without which it could not be replayed."""
        return [*(source.fingerprint for source in self.snapshot.sources), *(chart.png for chart in self.draft.charts)]


def unseal(files: Files, version_id: str, digest: str) -> Sealed:
    if not files.is_intact(digest):
        raise Refused(say("content_altered", "en", id=version_id))
    return _parsed(files, digest)


@lru_cache(4)  # One click reads the same version several times.
def _parsed(files: Files, digest: str) -> Sealed:
    return Sealed.model_validate_json(files.read(digest))


def charts_in(content: bytes) -> list[str]:
    """The fingerprints of a sealed version's charts, without parsing it. Quotes inside JSON's strings are escaped."""
    return [png.decode() for png in _CHART.findall(content, 0, content.find(b',"snapshot":{'))]


def version_id(request_id: str, number: int) -> str:
    return f"{request_id}-v{number}"


@cache
def code_version() -> str:
    """The release, and a hash of the code and knowledge that actually ran."""
    roots = [Path(str(package_files(package))) for package in _PACKAGES]
    paths = [path for root in roots for path in sorted(root.rglob("*")) if path.suffix in (".py", ".yaml")]
    return f"{version('countersign')}+{fingerprint_of(b''.join(path.read_bytes() for path in paths))[:12]}"
