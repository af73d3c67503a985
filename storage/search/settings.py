"""Which models search uses, and where its vectors are kept."""

from pydantic import BaseModel, Field


class SearchSettings(BaseModel):
    encoder: str = Field(
        "sentence-transformers/all-MiniLM-L6-v2", description="The sentence encoder for English: a hub name or folder."
    )
