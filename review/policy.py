"""Who reviews what: the firm's settings, and each channel's departures from them."""

from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from finance.errors import BadInput
from review.people import canonical

POLICY_FILE = "policy.yaml"
GROUP_PREFIX = "group:"


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_split)]


class Policy(BaseModel):
    level: Literal["L0", "L1", "L2"] = Field("L2", description="L0: off. L1: look-ups only. L2: reviewed reports too.")
    reviewers: Names = Field((), description="Slack user ids, `group:` and a user group's id, or local names.")
    compliance: Names = Field((), description="If set, one of these must approve after a reviewer has.")
    review_channel: str | None = Field(None, description="Id of the channel that holds review threads.")
    preview: bool = Field(False, description="Show the requester each draft first, to edit, attest and submit.")
    restricted: Names = Field((), description="Companies on which no report may be released.")
    remind_after_hours: float = Field(24, gt=0, description="How long a draft waits before reviewers are reminded.")

    @property
    def deciders(self) -> tuple[str, ...]:
        return (*self.reviewers, *self.compliance)

    @property
    def stages(self) -> tuple[tuple[str, ...], ...]:
        """Who may give each approval, in order."""
        return (self.reviewers, self.compliance) if self.compliance else (self.reviewers,)


class ReviewSettings(Policy):
    disclosure: str | None = Field(None, description="The firm's text at the foot of every report.")
    people: Names = Field((), description="Local names of Slack users, as `name=U012345`.")
    requests_per_minute: int = Field(30, gt=0, description="How many requests one Slack user may make in a minute.")

    def slack_id(self, name: str) -> str | None:
        pairs = (entry.partition("=") for entry in self.people)
        return next((user.strip() for local, _, user in pairs if canonical(local) == canonical(name)), None)

    def policy(self, folder: Path, channel: str | None) -> Policy:
        """The file is read each time, so that a new restriction or reviewer counts at once."""
        path = folder / POLICY_FILE
        policy = {name: getattr(self, name) for name in Policy.model_fields}
        try:
            # Every value is read as text: YAML would otherwise take the ticker 000651 for an octal number.
            sections = (yaml.load(path.read_bytes(), yaml.BaseLoader) if path.exists() else None) or {}
            for name in ("all", channel):
                section = Policy.model_validate(sections.get(name) or {}, extra="forbid")
                policy |= section.model_dump(exclude_unset=True) | {
                    "restricted": (*policy["restricted"], *section.restricted)
                }
        except (yaml.YAMLError, ValidationError, AttributeError) as error:
            raise BadInput(f"{POLICY_FILE} in the data folder is not valid; mend it and try again: {error}") from error
        return Policy.model_validate(policy)
