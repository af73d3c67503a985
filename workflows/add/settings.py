"""The limits on reading a file."""

from pydantic import BaseModel, Field


class AddSettings(BaseModel):
    largest_file_mb: int = Field(500, gt=0, description="A larger file is refused.")
    parser_memory_mb: int = Field(4096, gt=0, description="The memory that reading one file may take.")
    parser_stall_seconds: int = Field(
        300, gt=0, description="Reading a file is given up after this long without finishing a page."
    )
    parsers: int = Field(2, gt=0, description="How many files are read at once.")
