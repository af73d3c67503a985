"""What the JSON API answers. The schema and the reference page are made from these."""

from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from finance.facts import Place
from finance.periods import Period
from finance.sources import Kind, Quarantined
from ingest.showing.views import Line
from review import drafts, versions
from review.claims import Stance, Verdict
from review.requests import Progress
from review.versions import Action, State

_NEXT = Field(description="The `start` of the next page, or null after the last.")
_STATE = Field(
    description="held: only its requester sees it, until they submit it. in_review: it waits for a decision. "
    "superseded: it was edited, or changes were requested. withdrawn: cancelled, or taken back after its release."
)


class Reply(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)


class Error(Reply):
    detail: str = Field(description="The cause and the next step, in the language of `Accept-Language`.")


ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error, "description": "It was not done."}}


class Evidence(Reply):
    source: str = Field(description="The file's name.")
    fingerprint: str = Field(description="The SHA-256 of its bytes.")
    page: int | None = Field(description="Counted from 1.")
    quote: str
    place: Place


class Claim(Reply):
    text: str
    stance: Stance
    verdict: Verdict
    confidence: float = Field(description="From 0 to 1.")
    reason: str
    author: str | None = Field(description="The person whose unchecked words these are.")
    evidence: list[Evidence]


class Figure(Reply):
    reference: str = Field(description="Such as f0, for the evidence routes.")
    evidence: Evidence | None = Field(description="Null for what was worked out.")
    value: float | None = Field(None, description="In base units. Null, as are those below, for a quotation.")
    unit: str | None = None
    shown: str | None = Field(None, description="As the draft prints it.")
    company: str | None = None
    metric: str | None = None
    period: Period | None = None


class FigureEvidence(Figure):
    definition: str | None = Field(description="How it was worked out.")
    parts: list[Figure] = Field(description="Its inputs, or the rows behind a statistic.")
    corrected_from: str | None = Field(description="What was read, where a person has corrected it.")
    purged: bool
    picture: str | None = Field(description="The path of its highlighted page.")
    excerpt: list[Line] = Field(description="The lines around it, in a source with no pages.")


class Number(Reply):
    value: float
    unit: str
    confidence: float


class Answer(Reply):
    status: drafts.Status
    text: str
    answer: Number | None = Field(description="Where one number was asked for.")
    claims: list[Claim]
    figures: list[Figure]
    charts: list[str] = Field(description="The paths of PNG files.")
    missing: list[str] = Field(description="What could not be found or done.")
    notes: list[str]


class MadeEdit(Reply):
    author: str
    before: str
    words: str = Field(description="Empty where the part was struck.")
    accepted: bool
    lapsed: bool = Field(description="It no longer fitted a redraft.")


class Version(Answer):
    id: str
    state: State = _STATE
    digest: str = Field(description="Send it with a decision or an edit.")
    requester: str
    allowed: list[Action] = Field(description="What you may do with it now.")
    decisions: list[versions.Decision]
    edits: list[MadeEdit]
    unheeded: list[str] = Field(description="Comments that could not be acted on.")
    withdrawn_background: list[str] = Field(description="Reports that it recalls and that have been withdrawn.")
    models: dict[str, str]
    snapshot: list[str] | None = Field(None, description="The fingerprints of what was read, if you may see the trace.")


class ListedRequest(Reply):
    id: str
    question: str
    state: Progress | State = Field(
        description="It is queued, then working. A look-up ends as answered. A report is declined if there is "
        "nothing to draft, and otherwise takes the state of its latest version in place of sealed. "
        "Either may be failed or cancelled."
    )
    version: str | None = Field(description="The id of its latest version.")
    reason: str | None = Field(description="Why it was rejected or withdrawn.")


class Request(ListedRequest):
    answer: Answer | None = Field(description="A look-up's.")
    missing: list[str] = Field([], description="Why it was declined.")
    choices: list[drafts.Choice] = Field([], description="The readings of an ambiguous question.")
    error: str | None = Field(None, description="Why it failed.")


class Requests(Reply):
    requests: list[ListedRequest]
    next: int | None = _NEXT


class Report(Reply):
    id: str
    state: State = _STATE
    title: str
    requester: str


class Archive(Reply):
    reports: list[Report]
    next: int | None = _NEXT


class Waiting(Report):
    since: datetime
    doubtful: int = Field(description="How many claims to check first.")
    disputed: bool = Field(description="A correction of a fact that it cites is pending.")


class Queue(Reply):
    yours: list[Waiting]
    others: list[Waiting]


class Changes(Reply):
    since: str | None = Field(description="The id of the version before.")
    changes: list[str]


class Trace(Reply):
    plan: JsonValue
    steps: list[JsonValue]
    models: dict[str, str]
    code: str = Field(description="The release, and a hash of the code that ran.")


class Correction(Reply):
    id: int
    source: str
    label: str
    misread: str
    value: str | None = Field(description="Null: the fact is to be retired.")
    proposer: str
    reason: str


class Corrections(Reply):
    corrections: list[Correction] = Field(description="Those that you may settle.")
    proposed: list[Correction] = Field(description="Your own, which wait for someone else.")


class Source(Reply):
    source: str = Field(description="The file's name.")
    fingerprint: str
    company: str | None
    issuer: str | None = Field(description="The broker, outlet or authority, where it is not the company.")
    kind: Kind
    period: Period | None
    published: date | None
    scanned: bool
    unsure: dict[str, list[str]] = Field(description="`company` or `period`, if in doubt, with likely values.")
    overruled_period: Period | None = Field(description="The period that the file states, if it was given another.")
    unread_pages: list[int]


class ListedSource(Source):
    facts: int
    quarantined: list[Quarantined]
    unplaced_corrections: list[str] = Field(description="Those whose cells its present reading does not have.")
    replaces: str | None = Field(description="The fingerprint of the file of which it is a corrected version.")


class Sources(Reply):
    sources: list[ListedSource]


class AddedSource(ListedSource):
    known: bool = Field(description="The library already had these bytes.")


class Upload(AddedSource):
    added: list[AddedSource]
    errors: list[str] = Field(description="One for each file of an archive or email that was not added.")


class Removal(Reply):
    source: str
    fingerprint: str
    purged: bool = Field(description="False: it was retired.")
    actor: str
    reason: str
    at: datetime


class Removals(Reply):
    sources: list[Removal]


class Purged(Reply):
    source: str
    fingerprint: str
    erased: bool = Field(description="False: your upload was retracted, and someone else has added the same file.")
    reports: list[str] = Field(description="Released reports that now lack it.")
    drafts: list[str] = Field(description="Those that were erased with it.")
    notes: list[str] = Field(description="What was done, and what still holds the file.")
