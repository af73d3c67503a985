"""Print one forecast: as its range or limit, or in the company's own words."""

from collections.abc import Sequence

from finance.facts import Aspect
from finance.language import Catalogue, Language
from finance.printing import show_date
from graph.writing import sentences
from query.figures import Figure
from query.guidance import Guide
from review.claims import Claim

say = Catalogue("graph.guidance", "wording.yaml")


def shown(guide: Guide, language: Language) -> str:
    forecast = guide.forecast
    if guide.figure is None:
        low, high = guide.ends  # Words that take in nought, such as "flat" and "decline", say their own direction.
        way = "" if guide.stored.fact.aspect is Aspect.LEVEL else "_up" if low > 0 else "_down" if high < 0 else ""
        return say(f"words{way}", language, words=forecast.words)
    return sentences.value_of(guide.figure, language)


def day_of(guide: Guide, language: Language) -> str:
    """Empty for a source that has no date."""
    published = guide.stored.source.identity.published
    day = show_date(published, language) if published else ""
    return say("before", language, day=day) if day and guide.forecast.recalled else day


def claim_of(text: str, guides: Sequence[Guide], language: Language, *figures: Figure) -> Claim:
    printed = (one.figure.model_copy(update={"shown": shown(one, language)}) for one in guides if one.figure)
    return sentences.claim_of(text, [*figures, *printed], also=(guide.evidence for guide in guides))


def cell_of(guide: Guide, language: Language) -> Figure | Claim:
    claim = claim_of(shown(guide, language), [guide], language)
    return claim.figures[0] if claim.figures else claim
