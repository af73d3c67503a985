"""Which models search uses, and where its vectors are kept."""

from pydantic import BaseModel, Field, HttpUrl


class SearchSettings(BaseModel):
    encoder: str = Field(
        "sentence-transformers/all-MiniLM-L6-v2",
        description="The sentence encoder for English sources: a Hugging Face name or a folder.",
    )
    multilingual_encoder: str = Field(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="The sentence encoder for Chinese sources.",
    )
    reranker: str = Field(
        "cross-encoder/ms-marco-MiniLM-L6-v2", description="The cross-encoder for English questions on English text."
    )
    multilingual_reranker: str = Field(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        description="The cross-encoder for any question or text in Chinese.",
    )
    chroma_url: HttpUrl | None = Field(
        None, description="A Chroma server, for several machines. By default, Chroma runs in the data folder."
    )
