"""What the JSON API is sent. Each body's example is on the reference page, with shell variables for ids."""

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from bot.desk import drafts, requests


def _example(**body: JsonValue) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [body]})


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Question(Body):
    model_config = _example(question="How did Quillon revenue develop from 2022 to 2024?", purpose="report")

    question: str
    purpose: requests.Kind = Field("report", description="A report is reviewed; the others are look-ups.")
    key: str = Field("", max_length=64, description="Sending the same key and question again gives the same request.")


class Seen(Body):
    digest: str = Field(description="The digest of the version as you read it.")


class Ruling(Seen):
    model_config = _example(action="approve", digest="$DIGEST")

    action: drafts.Decided
    reason: str = Field("", description="Needed to request changes, reject or withdraw.")


class Edit(Body):
    claim: int | None = Field(None, description="Counted from 1, as are the rest. With none, the text is your view.")
    table: int | None = Field(None, description="A table to strike, or to strike from.")
    row: int | None = Field(None, description="A row of that table.")
    column: int | None = Field(None, description="One figure of that row. The row's label is column 1.")
    chart: int | None = Field(None, description="A chart to strike.")
    text: str = Field("", description="A claim's new words. Without them, the part is struck.")


class Edits(Seen):
    model_config = _example(digest="$DIGEST", edits=[{"text": "Demand looks firm."}])

    edits: list[Edit] = Field(max_length=100)


class Proposal(Body):
    model_config = _example(value="2,714", reason="The page shows 2,714.")

    value: str = Field(
        "", description="In its table's scale; negative for a loss. Without it, the fact is to be retired."
    )
    reason: str


class Purge(Body):
    model_config = _example(reason="It was shared by mistake.")

    reason: str = Field(description="The log keeps it.")
    confirm: bool = Field(False, description="From a reviewer: purge it even if released reports rest on it.")


class Settlement(Body):
    model_config = _example(confirm=True)

    confirm: bool = Field(description="False dismisses it.")


class Identity(Body):
    model_config = _example(kind="annual_report", period="FY2024")

    company: str = ""
    kind: str = Field("", description="Such as annual_report.")
    period: str = Field("", description="Such as FY2024.")
    published: str = Field("", description="Such as 2025-02-20.")
