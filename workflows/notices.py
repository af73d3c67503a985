"""What people are told about a request. Whoever delivers a notice decides how it looks."""

from enum import StrEnum

from sqlalchemy.orm import Session

from review.requests import Request
from storage.outbox import Notice
from workflows.services import Services


class News(StrEnum):
    PROGRESS = "progress"
    FILES_ADDED = "files_added"
    ANSWERED = "answered"
    HELD = "held"
    IN_REVIEW = "in_review"
    DECIDED = "decided"


def announce(services: Services, session: Session, request: Request, news: News, **details: object) -> None:
    """Put a notice in the outbox, unless the request has no Slack channel to tell."""
    if request.asked.channel or request.asked.review_channel:
        services.outbox.put(session, Notice(request.id, news, request.id, details))
