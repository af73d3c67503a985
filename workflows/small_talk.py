"""Tell a greeting, thanks, a call for help or "ignore that" from a request."""

from finance.errors import CountersignError
from review.requests import Asked, Purpose
from workflows.services import Services

_KINDS = ("greeting", "thanks", "help", "cancel")
_LONGEST = 300


def kind_of(services: Services, asked: Asked) -> str | None:
    """The kind of small talk, or None for a request. Any message that names a measure is a request."""
    from language.parser import parse_request  # The models are slow to import.

    is_question = asked.purpose in (Purpose.ASK, Purpose.REPORT) and not asked.attachments
    if not (is_question and 0 < len(asked.question) <= _LONGEST):
        return None
    try:
        parse = parse_request(asked.question, services.shelf_for(asked))
    except CountersignError:  # The request's own run tells its asker what is wrong with the models.
        return None
    if any(ask.measure for ask in parse.asks):
        return None
    return next((kind for kind in _KINDS if parse.says(kind)), None)
