"""The report template: its sections in order, and a firm's own terms. knowledge/template.yaml replaces either."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from pydantic import BaseModel, ConfigDict, ValidationError

from finance.errors import BadInput
from finance.language import Language, packaged_yaml
from finance.sources import StoredFact
from graph.quoting.phrasing import any_of
from graph.tasks import Finding
from query.figures import Calculation, Figure
from storage.shelf import Shelf

SUMMARY = "summary"
_WITH_FINANCIALS = ("drivers", "business", "one_offs", "cash", "history")  # in a template that does not place them


class Heading(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    en: str
    zh: str | None = None
    holds: tuple[str, ...]  # the parts of a report that stand under it

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" and self.zh else self.en


class Template(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    sections: tuple[Heading, ...]
    terms: dict[str, str] = {}  # our name for a metric: the firm's

    @property
    def parts(self) -> list[str]:
        return [part for section in self.sections for part in section.holds]

    def termed(self, findings: Iterable[Finding]) -> list[Finding]:
        """With each figure under the firm's name for it."""
        if not self.terms:
            return list(findings)
        return [replace(finding, figures=tuple(map(self._figure, finding.figures))) for finding in findings]

    def _figure(self, figure: Figure) -> Figure:
        support = figure.support
        # A name for revenue is none for the cost of revenue, or for deferred revenue.
        item = support.fact.item or "" if isinstance(support, StoredFact) else ""
        if any(item.endswith(f"_{term}") for term in self.terms):
            return figure
        if isinstance(support, Calculation):
            inputs = {name: self._figure(one) for name, one in support.inputs.items()}
            support = support.model_copy(update={"definition": self._words(support.definition), "inputs": inputs})
        return figure.model_copy(update={"metric": self._words(figure.metric), "support": support})

    def _words(self, text: str) -> str:
        return any_of(tuple(self.terms), whole=True).sub(lambda match: self.terms.get(match[0], match[0]), text)


@cache
def default_template() -> Template:
    return Template.model_validate(packaged_yaml("graph.writing", "template.yaml"))


def template_of(shelf: Shelf) -> Template:
    default, own = default_template(), shelf.knowledge("template")
    if not own:
        return default
    try:
        template = Template.model_validate({"sections": default.sections, **own})
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise BadInput(f"knowledge/template.yaml is wrong at {where}. Compare it with docs/extending.md.") from error
    if not template.sections or SUMMARY not in template.sections[0].holds:
        raise BadInput(f"The first section of knowledge/template.yaml must hold `{SUMMARY}`. Add it to `holds`.")
    unplaced = tuple(part for part in _WITH_FINANCIALS if part not in template.parts)
    sections = (
        one.model_copy(update={"holds": one.holds + unplaced * ("financials" in one.holds)})
        for one in template.sections
    )
    return template.model_copy(update={"sections": tuple(sections)})
