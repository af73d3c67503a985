"""Which models search uses, and where its vectors are kept."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, HttpUrl


def _located(name: str) -> str:
    folder = Path(name).expanduser()
    return str(folder.resolve()) if folder.is_dir() else name


ModelName = Annotated[str, Field(min_length=1), AfterValidator(_located)]


class SearchSettings(BaseModel):
    encoder: ModelName = Field(
        "sentence-transformers/all-MiniLM-L6-v2",
        description="The sentence encoder for English sources: a Hugging Face name or a folder.",
    )
    multilingual_encoder: ModelName = Field(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="The sentence encoder for Chinese sources.",
    )
    reranker: ModelName = Field(
        "cross-encoder/ms-marco-MiniLM-L6-v2", description="The cross-encoder for English questions on English text."
    )
    multilingual_reranker: ModelName = Field(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        description="The cross-encoder for any question or text in Chinese.",
    )
    reader_base: ModelName = Field(
        "cross-encoder/ms-marco-MiniLM-L12-v2",
        description="Where the base model of the English question reader is. Set it only to a copy of this model.",
    )
    multilingual_reader_base: ModelName = Field(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", description="The same for the Chinese question reader."
    )
    entailment_model: ModelName = Field(
        "cross-encoder/nli-deberta-v3-small",
        description="The model that tests whether an English passage says what a claim says in words.",
    )
    chroma_url: HttpUrl | None = Field(
        None, description="A Chroma server, for several machines. By default, Chroma runs in the data folder."
    )
