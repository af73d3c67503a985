"""The writer's wording."""

from collections.abc import Iterable

from finance.language import Catalogue, Language

say = Catalogue("graph.writing", "wording.yaml")


def listed(items: Iterable[str], language: Language) -> str:
    """As in "a, b and c", with repeats left out."""
    *others, last = dict.fromkeys(items)
    return say("and", language, others=say("comma", language).join(others), last=last) if others else last


def capitalised(text: str) -> str:
    """A word with capitals of its own, such as iPhone, keeps them as they are."""
    return text[0].upper() + text[1:] if text and text.split()[0].islower() else text


def set_off(name: str, language: Language) -> str:
    """Chinese has no spaces, so 沪深300 would run into the year that follows it."""
    return f"{name} " if language == "zh" and name[-1:].isascii() and name else name
