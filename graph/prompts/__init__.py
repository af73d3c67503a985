"""Prompts are files, sent as they are. What people and documents say travels beside them as JSON, never inside."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from storage.files import fingerprint_of


@dataclass(frozen=True, slots=True)
class Prompt:
    name: str
    text: str

    @property
    def version(self) -> str:
        return fingerprint_of(self.text.encode())[:12]


@cache
def prompt(name: str) -> Prompt:
    return Prompt(name, files(__name__).joinpath(f"{name}.md").read_text(encoding="utf-8"))
