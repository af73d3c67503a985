"""The company that a document is from or about. Where the evidence is thin or divided it gets none, and candidates."""

from dataclasses import dataclass

from finance.companies import Company
from finance.language import HAN
from finance.sources import Kind
from ingest.identity.chinese import chinese_company, named_in_file_name
from ingest.identity.content import CUES, Content, cue
from ingest.identity.coverage import accounts_of, covered, hinted, labelled, well_known
from ingest.identity.particulars import described
from ingest.identity.ranking import Candidate, ranked, winner

_OFFERED = 3
_FAINT, _WORTH_OFFERING = 0.7, 0.5  # points, and a share of the best score


@dataclass(frozen=True, slots=True)
class Subject:
    company: Company | None = None
    candidates: tuple[Company, ...] = ()  # where it is not sure, the likeliest first


def subject_of(content: Content, kind: Kind, file_name: str) -> Subject:
    if kind in (Kind.POLICY, Kind.NEWS):
        return Subject()
    if kind is Kind.BROKER_NOTE:  # The broker signs it, so only what is said of its subject counts.
        if cue(CUES["broad_note"]).search(content.title[:60]):
            return Subject()
        return _chosen(*covered(content, file_name), content, file_name)
    if not content.form and (company := labelled(content, kind)):
        return Subject(company)
    candidates = ranked(content, kind)
    if best := winner(candidates, kind):
        return Subject(_with_other_script(content, kind, best, candidates))
    least = max([_FAINT, *(_WORTH_OFFERING * one.score for one in candidates)])
    likely = [one for one in candidates[:_OFFERED] if one.score >= least or one.name in content.title]
    offered = [_company(content, kind, candidate.name) for candidate in likely]
    if any(candidate.own for candidate in likely):
        return Subject(None, tuple(offered))
    company = chinese_company(content, kind, None) or hinted(content, file_name)
    if kind is Kind.OTHER and not company:
        owners = [owner for one in likely if (owner := accounts_of(content, one.name))]
        company = owners[0] if len(owners) == 1 else None
    if kind in (Kind.OTHER, Kind.TEAM_NOTE):
        return Subject(company, () if company else tuple(offered or named_in_file_name(file_name)))
    return _chosen(company, offered, content, file_name)


def _chosen(company: Company | None, offered: list[Company], content: Content, file_name: str) -> Subject:
    """Failing the document's own words, a well-known name that heads it and runs through it."""
    if company:
        return Subject(company)
    company, familiar = well_known(content, file_name)
    others = [one for one in familiar if not any(one.is_same(other) for other in offered)]
    return Subject(company, () if company else (*offered, *others)[:_OFFERED])


def _with_other_script(content: Content, kind: Kind, best: Candidate, candidates: list[Candidate]) -> Company:
    """A bilingual cover or header gives one company two legal names."""
    company = _company(content, kind, best.name)
    other = winner([one for one in candidates if bool(HAN.search(one.name)) != bool(HAN.search(best.name))], kind)
    if other and not other.points.keys().isdisjoint(("cover", "running")):
        return company.merged(Company(company.name, _company(content, kind, other.name).names))
    return company


def _company(content: Content, kind: Kind, name: str) -> Company:
    return (chinese_company(content, kind, name) if HAN.search(name) else None) or described(content, kind, name)
