"""Who is at the desk. A link is exchanged once for a session, and a program carries a token."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from urllib.parse import urlencode

from sqlalchemy import ColumnElement, delete, select, update

from finance.errors import Refused
from review.people import Person, Standing, canonical
from review.wording import say
from storage import audit
from storage.files import fingerprint_of, write_whole
from storage.tables.base import now
from storage.tables.passes import PassRow
from workflows.services import Services

_ADDRESS_FILE = "desk-address"
_USUAL_ADDRESS = "http://127.0.0.1:8000"


class Pass(StrEnum):
    LINK = "link"
    USED_LINK = "used_link"  # lets nobody in, and only tells whose it was
    SESSION = "session"
    TOKEN = "token"


class SignedOut(Refused):
    def __init__(self) -> None:
        super().__init__("This sign-in is missing, used or expired. Get a new link or token.")


@dataclass(frozen=True)
class Held:
    holder: str
    kind: Pass
    expires_at: datetime


def note_address(services: Services, host: str, port: int) -> None:
    """Tell the commands and workers on this data folder where `serve` is."""
    host = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    write_whole(services.library.folder / _ADDRESS_FILE, f"http://{host}:{port}".encode())


def address(services: Services) -> str:
    noted = services.library.folder / _ADDRESS_FILE
    return (services.desk.desk_url or (noted.read_text() if noted.exists() else _USUAL_ADDRESS)).rstrip("/")


def link(services: Services, person: Person, path: str = "/") -> str:
    """A single-use sign-in link. Whoever holds it can act as this person, so give it only to them."""
    secret = _issue(services, Pass.LINK, person, timedelta(minutes=services.desk.sign_in_minutes))
    return f"{address(services)}/sign-in?{urlencode({'key': secret, 'to': path}, safe='/')}"


def token(services: Services, person: Person, days: int) -> str:
    return _issue(services, Pass.TOKEN, person, timedelta(days=days))


def holder(services: Services, kind: Pass, secret: str) -> Person:
    """The person to whom a pass belongs, with their current standing in Slack. The pass is not used up."""
    with services.library.database.read() as session:
        stored = session.scalar(select(PassRow.person).where(_valid(kind, secret)))
    if stored is None:
        raise SignedOut
    person = Person.model_validate(stored)
    if services.workspace:
        if not person.in_slack:  # a local name from before Slack was connected, whose standing nobody can tell
            raise SignedOut
        person = _member(services.workspace.person(person.id))
    return person.model_copy(update={"via": "desk"})


def sign_in(services: Services, key: str) -> str:
    """Use up a link, and return the secret of a new session."""
    person = holder(services, Pass.LINK, key)
    use_up(services, key)
    return _issue(services, Pass.SESSION, person, timedelta(hours=services.desk.session_hours))


def use_up(services: Services, key: str) -> None:
    """Mark a link as used. Of two simultaneous uses, only one succeeds."""
    remembered = now() + timedelta(hours=services.desk.session_hours)
    used = update(PassRow).where(_valid(Pass.LINK, key)).values(kind=Pass.USED_LINK, expires_at=remembered)
    with services.library.database.write() as session:
        if session.scalar(used.returning(PassRow.hash)) is None:
            raise SignedOut


def sign_out(services: Services, secret: str) -> None:
    with services.library.database.write() as session:
        session.execute(delete(PassRow).where(_valid(Pass.SESSION, secret)))


def held(services: Services) -> list[Held]:
    live = select(PassRow).where(_live()).order_by(PassRow.holder, PassRow.expires_at)
    with services.library.database.read() as session:
        return [Held(row.holder, Pass(row.kind), row.expires_at) for row in session.scalars(live)]


def revoke(services: Services, person_id: str) -> int:
    """End all of a person's links, sessions and tokens. Returns how many there were."""
    theirs = delete(PassRow).where(PassRow.holder == canonical(person_id), _live())
    with services.library.database.write() as session:
        ended = len(session.scalars(theirs.returning(PassRow.hash)).all())
        audit.record(session, "passes_revoked", person_id, count=ended)
    return ended


def _issue(services: Services, kind: Pass, person: Person, life: timedelta) -> str:
    secret = secrets.token_urlsafe(32)
    row = PassRow(
        hash=fingerprint_of(secret.encode()),
        kind=kind,
        holder=canonical(person.id),
        person=_member(person).model_dump(mode="json"),
        expires_at=now() + life,
    )
    with services.library.database.write() as session:
        session.execute(delete(PassRow).where(PassRow.expires_at <= now()))
        session.add(row)
        if kind is not Pass.LINK:
            audit.record(session, f"{kind}_started", person.id, until=row.expires_at)
    return secret


def _valid(kind: Pass, secret: str) -> ColumnElement[bool]:
    return (PassRow.hash == fingerprint_of(secret.encode())) & (PassRow.kind == kind) & (PassRow.expires_at > now())


def _live() -> ColumnElement[bool]:
    return (PassRow.kind != Pass.USED_LINK) & (PassRow.expires_at > now())


def _member(person: Person) -> Person:
    if person.standing is not Standing.MEMBER:
        raise Refused(say("members_only", "en"))
    return person
