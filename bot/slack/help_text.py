"""Help, with example questions about a company that this library holds."""

from bot.slack.blocks import escape
from bot.slack.wording import say
from finance.language import Language
from review.requests import Asked
from storage.shelf import Shelf
from workflows.services import Services

_KINDS = ("figure", "chart", "passages")


def questions(shelf: Shelf, language: Language) -> list[str]:
    """Example questions about the newest company whose revenue is stored, preferring one in the reader's language."""
    for source in sorted(shelf.sources(), key=lambda one: one.identity.language != language):
        company = source.identity.company
        if company and shelf.facts(company, ["revenue"], source=source.fingerprint):
            name = next(iter(company.short_names), company.name)
            return [say(f"example_{kind}", language, company=name) for kind in _KINDS]
    return []


def introduction(services: Services, asked: Asked) -> str:
    language = asked.language
    found = questions(services.shelf_for(asked), language)
    tries = [say("try_these", language), *(f"• {escape(one)}" for one in found)]
    return "\n".join([say("introduction", language), *(tries if found else [say("no_examples", language)])])


def full_help(services: Services, asked: Asked, _rest: str = "") -> str:
    return f"{introduction(services, asked)}\n\n{say('help', asked.language)}"
