"""What may be fetched, and where EDGAR is."""

from pydantic import BaseModel, Field


class FeedSettings(BaseModel):
    trusted_hosts: str = Field(
        "",
        description="Comma-separated `host` or `host:port` entries that may be fetched from though they are private.",
    )
    fetch_seconds: float = Field(60, gt=0, description="How long one fetch may take, with its redirects.")
    largest_fetch_mb: int = Field(200, gt=0, description="A larger download is given up.")
    edgar_contact: str | None = Field(None, description="The firm's name and an email address, which EDGAR requires.")
    edgar_url: str = Field("https://www.sec.gov", description="Where EDGAR's filings are, or a mirror of them.")
    edgar_data_url: str = Field("https://data.sec.gov", description="Where EDGAR's JSON API is, or a mirror of it.")
