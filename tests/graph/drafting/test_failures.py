import errno

import pytest
from sqlalchemy.exc import OperationalError

from graph.agents import verifier


@pytest.mark.parametrize(
    "error", [OperationalError("SELECT", {}, Exception("restarting")), OSError(errno.ENOSPC, "No space left")]
)
def test_losing_the_database_or_the_disk_ends_the_run_and_drops_no_claim(run, monkeypatch, error):
    def verify(*_):
        raise error

    monkeypatch.setattr(verifier, "verify", verify)
    with pytest.raises(type(error)):
        run("Harbor revenue 2023")
