"""Changes to the library that are asked for in a conversation, where not everyone may make them."""

import re
from collections.abc import Mapping
from datetime import date

from finance.errors import BadInput, Refused
from finance.sources import Kind, Source
from review.requests import Asked
from storage.shelf import Access
from workflows import sources
from workflows.services import Services
from workflows.wording import say

_FIELD = re.compile(r"\s(company|kind|period|published)=", re.IGNORECASE)


def retire(services: Services, asked: Asked, reference: str) -> Source:
    _require_curator(services, asked, reference)
    return sources.retire(services.library, reference, asked.requester.id, conversation=asked.conversation)


def correct_as_said(services: Services, asked: Asked) -> Source:
    """The question is a file's name, then fields such as `company=Acme Corp period=FY2024`."""
    reference, *rest = (part.strip(' "') for part in _FIELD.split(asked.question))
    return correct(services, asked, reference, dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True)))


def correct(services: Services, asked: Asked, reference: str, fields: Mapping[str, str]) -> Source:
    """`fields` are any of `company`, `kind`, `period` and `published`."""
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


def _require_curator(services: Services, asked: Asked, reference: str) -> None:
    source = sources.find_source(services.library.shelf(Access(asked.conversation)), reference)
    if not source.private and not asked.requester.is_among(services.policy(None).deciders):
        raise Refused(say("curators_only", asked.language, name=source.name))
