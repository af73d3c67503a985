"""Correct, retire and reinstate sources on a person's behalf, after checking that they may."""

import re
from collections.abc import Collection, Mapping
from datetime import date

from finance.errors import BadInput, Refused
from finance.language import Language
from finance.sources import Kind, Source
from review.people import Person
from review.requests import Asked
from storage.removals import Removal
from workflows import rereading, sources
from workflows.doubts import doubts_about
from workflows.running import index_later
from workflows.services import Services
from workflows.wording import say


def is_curator(services: Services, person: Person) -> bool:
    """A reviewer, or whoever is at the command line of an installation that has none."""
    deciders = services.policy(None).deciders
    return person.is_among(deciders) or (not deciders and person.via == "local")


def retire(services: Services, asked: Asked, reference: str, reason: str = "") -> Source:
    _require_curator(services, asked, reference)
    actor = asked.requester.id
    return sources.retire(services.library, reference, actor, conversation=asked.conversation, reason=reason)


def removed(services: Services, person: Person) -> list[Removal]:
    """The retired sources and, for a reviewer, the purged ones too."""
    every = sources.removed(services.library)
    retired = [each for each in every if not each.purged]
    return every if retired == every or is_curator(services, person) else retired


def reinstate(services: Services, asked: Asked, reference: str) -> Removal:
    removal = sources.one_named(removed(services, asked.requester), reference)
    if not is_curator(services, asked.requester):
        raise Refused(say("reviewers_reinstate", asked.language, name=removal.name))
    services.library.uploads.reinstate(removal.fingerprint, asked.requester.id)
    index_later(services)
    with services.jobs.transaction() as session:  # An upgrade passes over what is retired.
        rereading.start(services, session)
    return removal


def told_reinstated(removal: Removal, language: Language) -> str:
    return say("may_be_added" if removal.purged else "reinstated", language, name=removal.name)


def fields_of(text: str, *names: str) -> tuple[str, dict[str, str]]:
    """Split `a.pdf company=Acme Corp period=FY2024` into the file's name and its fields."""
    reference, *rest = (part.strip(' "') for part in re.split(rf"\s({'|'.join(names)})=", text, flags=re.IGNORECASE))
    return reference, dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))


def correct_as_said(services: Services, asked: Asked) -> Source:
    return correct(services, asked, *fields_of(asked.question, "company", "kind", "period", "published"))


def correct(services: Services, asked: Asked, reference: str, fields: Mapping[str, str]) -> Source:
    """`fields` are any of `company`, `kind`, `period` and `published`."""
    if not _may_settle(services, asked, reference, fields):
        _require_curator(services, asked, reference)
    try:
        kind = Kind(fields["kind"].lower().replace(" ", "_")) if "kind" in fields else None
        published = date.fromisoformat(fields["published"]) if "published" in fields else None
    except ValueError as error:
        raise BadInput(say("bad_correction", asked.language, kinds=", ".join(Kind))) from error
    return sources.correct(
        services.library,
        reference,
        asked.requester.id,
        conversation=asked.conversation,
        company=fields.get("company"),
        kind=kind,
        period=fields.get("period"),
        published=published,
        settings=services.adding,
    )


def _may_settle(services: Services, asked: Asked, reference: str, fields: Collection[str]) -> bool:
    """Whether the person added this file and is only filling in fields that could not be read from it."""
    source = sources.find_source(services.shelf_for(asked), reference)
    owners = (upload.owner for upload in services.library.uploads.of(source.fingerprint, asked.conversation))
    doubted = {doubt.field for doubt in doubts_about(source, asked.language)}
    return bool(fields) and doubted.issuperset(fields) and asked.requester.is_among(owners)


def _require_curator(services: Services, asked: Asked, reference: str) -> None:
    source = sources.find_source(services.shelf_for(asked), reference)
    if not source.private and not is_curator(services, asked.requester):
        raise Refused(say("curators_only", asked.language, name=source.name))
