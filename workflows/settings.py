"""Settings for the desk, and for alerts to operators."""

from pydantic import BaseModel, Field


class OperationsSettings(BaseModel):
    operations_channel: str | None = Field(None, description="Id of the channel for alerts to operators.")
    rejection_alert: float = Field(0.3, ge=0, le=1, description="Alert past this share of a day's drafts rejected.")
    failure_alert: float = Field(0.1, ge=0, le=1, description="Alert past this share of a day's claims dropped.")
    run_budget: float = Field(0.5, gt=0, description="What a run should cost; one that costs 1.5 times this alerts.")


class DeskSettings(BaseModel):
    desk_url: str | None = Field(
        None,
        pattern=r"^https?://[^/\s?#]+/?$",
        description="The desk's address as people's browsers reach it. By default, the one that `serve` is on.",
    )
    sign_in_minutes: int = Field(10, gt=0, description="How long an unused sign-in link works.")
    session_hours: int = Field(12, gt=0, description="How long a person stays signed in to the desk.")
