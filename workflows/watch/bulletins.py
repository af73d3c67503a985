"""What the watch tells people, as plain text that any interface can show."""

from enum import StrEnum

from finance.language import Language
from query.figures import Record
from review.drafts import Chart


class BulletinKind(StrEnum):
    """The kinds of the watch's notices in the outbox."""

    BULLETIN = "bulletin"
    PRIVATE_BULLETIN = "private_bulletin"
    STALE = "stale"


class Item(Record):
    text: str
    notes: tuple[str, ...] = ()
    research: int | None = None  # the arrival that its button asks about
    update: int | None = None  # the event of a stale report that its button updates


class Part(Record):
    heading: str = ""
    lines: tuple[Item, ...] = ()


class Stale(Record):
    id: str
    kind: str


class Bulletin(Record):
    title: str
    language: Language
    parts: tuple[Part, ...] = ()
    footer: str = ""
    detail: tuple[Part, ...] = ()  # for its thread
    charts: tuple[Chart, ...] = ()
    stale: tuple[Stale, ...] = ()

    def text(self) -> str:
        paragraphs = [self.title, *map(_paragraph, self.parts), self.footer, *map(_paragraph, self.detail)]
        return "\n\n".join(filter(None, paragraphs))


def _paragraph(part: Part) -> str:
    lines = (text for line in part.lines for text in (f"• {line.text}", *(f"    {note}" for note in line.notes)))
    return "\n".join(filter(None, [part.heading, *lines]))
