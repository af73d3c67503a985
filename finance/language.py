"""The two languages that people work in, and the catalogues that hold their wording."""

import re
from functools import cached_property
from importlib.resources import files
from typing import Literal

import yaml

Language = Literal["en", "zh"]

HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


def language_of(text: str) -> Language:
    """A Chinese name inside an English sentence leaves it English, and a ticker leaves Chinese alone."""
    han = len(HAN.findall(text))
    prose_words = sum(word.islower() for word in _LATIN_WORD.findall(text))
    return "zh" if han > 1.5 * prose_words else "en"


def packaged_yaml(package: str, name: str) -> object:
    """Knowledge that ships inside a package."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(files(package).joinpath(name).read_bytes(), loader)


class Catalogue:
    """Wording from a YAML file of `key: {en: ..., zh: ...}`. Values fill in and are never templates."""

    def __init__(self, package: str, name: str) -> None:
        self._package, self._name = package, name

    @cached_property
    def entries(self) -> dict[str, dict[Language, str]]:
        entries = packaged_yaml(self._package, self._name)
        assert isinstance(entries, dict)
        return entries

    def __call__(self, key: str, language: Language, /, **values: object) -> str:
        return self.entries[key][language].format(**values)
