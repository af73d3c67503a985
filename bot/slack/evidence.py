"""The Evidence button: a claim's cells, cropped from their pages and highlighted, in the review thread."""

from collections.abc import Sequence

from bot.slack.blocks import escape, simple
from bot.slack.content import places
from bot.slack.poster import Poster
from bot.slack.review_messages import EVIDENCE
from finance.sources import StoredFact
from review.claims import Claim
from review.people import Person
from review.rendering import cite, shorten
from review.replay import with_inputs
from storage.outbox import Notice
from workflows import evidence
from workflows.access import Viewer
from workflows.records import version_of
from workflows.services import Services

_MOST = 4


def ask_for(services: Services, person: Person, version_id: str, claim: int) -> None:
    version = Viewer(services, person).version(version_id)
    with services.jobs.transaction() as session:
        services.outbox.put(session, Notice(version.sealed.request_id, EVIDENCE, version.id, {"claim": claim}))


def send(services: Services, poster: Poster, notice: Notice) -> None:
    """Post a claim's evidence in the review thread, once however many reviewers ask."""
    version = version_of(services, notice.subject)
    thread, language = poster.thread_of(f"{notice.lane}:review"), version.sealed.draft.language
    number = notice.details["claim"]
    for index, item in enumerate(_cited(version.sealed.draft.claims[number])[:_MOST]):
        at, key = evidence.place_of(item), f"{version.id}-evidence-{number}-{index}"
        if thread is None or at is None:
            continue
        if picture := evidence.picture(services, item, crop=True):
            poster.upload(key, f"{key}.png", escape(cite(at, language)), picture.png, thread)
        else:
            poster.post(key, simple(f"{places([at], language)}\n> {escape(shorten(at.quote, 1000))}"), thread)


def _cited(claim: Claim) -> Sequence[evidence.Cited]:
    cells = [figure for figure in with_inputs(list(claim.figures)) if isinstance(figure.support, StoredFact)]
    return cells or claim.evidence
