"""Each zip in releases/ is a backup that an earlier release made of the sample material. They are never remade."""

from pathlib import Path

import pytest

from tests.installation import Installation


@pytest.mark.parametrize(
    "backup", sorted(Path(__file__).with_name("releases").glob("*.zip")), ids=lambda path: path.stem
)
def test_what_an_earlier_release_stored_opens_whole(backup, tmp_path):
    old = Installation(tmp_path / "home", COUNTERSIGN_REVIEWERS="bo")
    assert old.run("restore", backup).returncode == 0
    assert len(old.json("sources")["sources"]) == 9
    pending, *released = old.json("status")["requests"]
    assert [each["state"] for each in released] == ["released", "released"]
    assert "$2,741 million" in old.json("show", released[-1]["id"])["text"]
    assert all(old.json("replay", each["id"])["holds"] for each in released)
    assert old.json("approve", pending["id"], "--as", "bo")["state"] == "released"
    assert old.json("ask", "Quillon net income 2024")["answer"]["value"] == 384_000_000
    assert "Quillon" in old.run("watch", "list").stdout and "core" in old.run("paper", "list").stdout
    assert old.json("audit")["intact"]
    assert old.json("purge", "quillon-2024-annual-report.pdf", "--as", "bo", "--reason", "Test.", "--confirm")[
        "reports"
    ]
    assert old.json("audit")["intact"] and "$2,741 million" in old.json("show", released[-1]["id"])["text"]
