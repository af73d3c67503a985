"""Who reviews what: the firm's settings, and the policy that is in force in one channel."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from review.people import canonical

GROUP_PREFIX = "group:"


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_split)]


class PolicySettings(BaseModel):
    """What the environment, or one section of policy.yaml, may set."""

    level: Literal["L0", "L1", "L2"] = Field("L2", description="L0: off. L1: look-ups only. L2: reviewed reports too.")
    reviewers: Names = Field((), description="Slack user ids, `group:` and a user group's id, or local names.")
    compliance: Names = Field((), description="If set, one of these must approve after a reviewer has.")
    review_channel: str | None = Field(None, description="Id of the channel that holds review threads.")
    preview: bool = Field(False, description="Show the requester each draft first, to edit, attest and submit.")
    restricted: Names = Field((), description="Companies on which no report may be released.")
    restricted_unknown: Names = Field((), description="Restricted companies that the library does not know yet.")
    remind_after_hours: float = Field(24, gt=0, description="How long a draft waits before reviewers are reminded.")


class Policy(PolicySettings):
    needs_compliance: bool = False  # It stays true when the compliance group has no members.
    listed_at: dict[str, str] = {}  # where each of `restricted` is written

    @property
    def deciders(self) -> tuple[str, ...]:
        return (*self.reviewers, *self.compliance)

    def resolved(self, people: Callable[[str], Iterable[str]]) -> "Policy":
        """With each group and local name replaced by the people that it stands for."""
        roles = {"reviewers": self.reviewers, "compliance": self.compliance}
        return self.model_copy(
            update={role: tuple(one for name in names for one in people(name)) for role, names in roles.items()}
        )


class ReviewSettings(PolicySettings):
    disclosure: str | None = Field(None, description="The firm's text at the foot of every report.")
    people: Names = Field((), description="Local names of Slack users, as `name=U012345`.")
    requests_per_minute: int = Field(30, gt=0, description="How many requests one Slack user may make in a minute.")

    def slack_id(self, name: str) -> str | None:
        pairs = (entry.partition("=") for entry in self.people)
        return next((user.strip() for local, _, user in pairs if canonical(local) == canonical(name)), None)
