"""When operators are alerted."""

from pydantic import BaseModel, Field


class OperationsSettings(BaseModel):
    operations_channel: str | None = Field(None, description="Id of the channel for alerts to operators.")
    rejection_alert: float = Field(0.3, ge=0, le=1, description="Alert past this share of a day's drafts rejected.")
    failure_alert: float = Field(0.1, ge=0, le=1, description="Alert past this share of a day's claims dropped.")
    run_budget: float = Field(0.5, gt=0, description="What a run should cost; one that costs 1.5 times this alerts.")
