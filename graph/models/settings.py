"""Which language models to use. With none named, none is used: no role has a default."""

from enum import StrEnum

from pydantic import BaseModel, Field, HttpUrl, SecretStr, field_validator


class Tier(StrEnum):
    LIGHT = "light"  # many small judgements
    STANDARD = "standard"  # plans and prose
    HEAVY = "heavy"  # programs


class ModelSettings(BaseModel):
    model: str | None = Field(
        None, description="A model's name at the URL; with no URL, a Hugging Face name or folder."
    )
    model_url: HttpUrl | None = Field(None, description="The base URL of an OpenAI-compatible server, with its `/v1`.")
    model_key: SecretStr | None = Field(None, description="The key for that server.")
    model_light: str | None = Field(None, description="Another model for the paper desk's many small judgements.")
    model_heavy: str | None = Field(None, description="Another model for writing programs.")
    model_prices: dict[str, tuple[float, float]] = Field(
        {}, description="Prices of a million tokens in and out, as `name=0.15/0.60,other=2/8`."
    )
    model_timeout: float = Field(60, gt=0, description="Seconds to wait for one reply.")
    model_context: int = Field(8192, ge=2048, description="Tokens that a prompt and its reply may take together.")

    @field_validator("model_url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query):
            raise ValueError("snapshots record the URL, so give its key in COUNTERSIGN_MODEL_KEY")
        return url

    @field_validator("model_prices", mode="before")
    @classmethod
    def _listed(cls, prices: object) -> object:
        if not isinstance(prices, str):
            return prices
        entries = (entry.strip().rpartition("=") for entry in prices.split(","))
        return {name: pair.split("/") for name, _, pair in entries}

    def name_for(self, tier: Tier) -> str:
        name = {Tier.LIGHT: self.model_light, Tier.HEAVY: self.model_heavy}.get(tier) or self.model
        assert name
        return name
