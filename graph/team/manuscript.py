"""What a writer hands in, whether it is the configured model or an MCP client."""

from typing import Literal

from pydantic import Field

from graph.models.forms import Form


class Sentence(Form):
    text: str = Field(
        min_length=1,
        max_length=1000,
        description="One sentence. {f3} prints that figure with its sign, currency and unit; {f3:abs} drops the sign",
    )
    stance: Literal["fact", "quotation", "inference"] = Field(
        "fact", description="fact: its figures and passages say all of it. inference: your own reasoning"
    )
    cites: list[str] = Field(
        [], max_length=12, description="Handles of the passages that entail it; for an inference, of all its premises"
    )


class Part(Form):
    heading: str = Field("", max_length=120)
    sentences: list[Sentence] = Field([], max_length=30)
    tables: list[list[str]] = Field(
        [],
        max_length=4,
        description="Each lists figures. Code sets them by name and period, each change beside its line",
    )
    charts: list[str] = Field([], max_length=4, description="Handles, such as c1")


class SubmitDraft(Form):
    """Hand in the finished answer or report. Never type a number other than a date or a part of a name: write a
    figure's handle in braces. No links, and no advice to buy or sell."""

    answered: bool = Field(True, description="False where the library lacks the main thing that was asked for")
    answer: str = Field("", description="Where one number was asked for: its handle, which the first sentence prints")
    title: str = Field("", max_length=160, description="For a report")
    sections: list[Part] = Field([], max_length=12, description="The first holds the main findings")
    missing: list[str] = Field([], max_length=8, description="What the library lacks, and which document would have it")
    unheeded: list[int] = Field([], description="Reviewers' comments that you could not follow, counted from 1")
