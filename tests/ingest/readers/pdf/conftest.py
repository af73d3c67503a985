import pytest

from tests.pdfs import Pdf


@pytest.fixture
def pdf(tmp_path):
    return Pdf(tmp_path / "report.pdf")
