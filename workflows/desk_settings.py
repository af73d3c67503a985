"""Where the review desk is, and how long a sign-in lasts."""

from pydantic import BaseModel, Field


class DeskSettings(BaseModel):
    desk_url: str | None = Field(
        None,
        pattern=r"^https?://[^/\s?#]+/?$",
        description="The desk's address as people's browsers reach it. By default, the one that `serve` is on.",
    )
    sign_in_minutes: int = Field(10, gt=0, description="How long an unused sign-in link works.")
    session_hours: int = Field(12, gt=0, description="How long a person stays signed in to the desk.")
