"""What every format prints: the sealed draft, laid out, between its imprint and its disclosure."""

import re
from base64 import b64encode
from dataclasses import dataclass

from finance.language import Language
from review.imprint import banner, seal_line
from review.layout import Layout, lay_out
from review.versions import State, Version
from storage.files import Files


@dataclass(frozen=True)
class Edition:
    id: str
    language: Language
    released: bool
    banner: str
    layout: Layout
    disclosure: str
    seal: str

    @classmethod
    def of(cls, version: Version) -> "Edition":
        sealed, released = version.sealed, version.state is State.RELEASED
        layout = lay_out(version.shown)
        return cls(
            version.id, sealed.draft.language, released, banner(version), layout, sealed.disclosure, seal_line(version)
        )


def printable(text: str) -> str:
    """Office files are XML, which has no place for control characters."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", text)


def data_url(files: Files, png: str) -> str:
    return f"data:image/png;base64,{b64encode(files.read(png)).decode()}"
