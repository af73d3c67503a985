import pytest

from ingest.readers import read


@pytest.fixture
def reading(tmp_path):
    """Reads content as the library would: from a file with no extension, under the name that it was shared with."""

    def read_content(name, content):
        path = tmp_path / "stored"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, name)

    return read_content
