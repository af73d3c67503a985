"""Each zip in releases/ is a backup that a release made of the sample material, with releases/make.py."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage.settings import StorageSettings
from tests.installation import Installation
from tests.local_slack import eventually


@pytest.mark.parametrize(
    "backup", sorted(Path(__file__).with_name("releases").glob("*.zip")), ids=lambda path: path.stem
)
@pytest.mark.parametrize("upgraded", ["as stored", "reread"])
def test_what_an_earlier_release_stored_opens_whole(backup, upgraded, tmp_path):
    old = Installation(tmp_path / "home", COUNTERSIGN_REVIEWERS="bo")
    assert old.run("restore", backup).returncode == 0
    sources, digest = old.json("sources")["sources"], old.json("digest")
    assert len(sources) == 9
    if upgraded == "reread":
        filed = {one["source"]: (one["company"], one["period"]) for one in sources}
        reread = {one["source"]: (one["company"], one["period"]) for one in old.json("reread")["reread"]}
        assert reread == filed or (not reread and backup.stem != "0.1.0")  # The readers may not have changed since.
        assert old.json("reread")["reread"] == []
        before, after = (set(one["text"].splitlines()) for one in (digest, old.json("digest")))
        assert before <= after and all("expects net sales" in line for line in after - before)  # Guidance is new.
    if upgraded == "reread" or backup.stem != "0.1.0":
        assert "2,960" in old.json("ask", "Quillon revenue guidance for 2025")["text"]
    pending, *released = old.json("status")["requests"]
    assert [each["state"] for each in released] == ["released", "released"]
    assert "$2,741 million" in old.json("show", released[-1]["id"])["text"]
    assert all(old.json("replay", each["id"])["holds"] for each in released)
    assert old.json("approve", pending["id"], "--as", "bo")["state"] == "released"
    assert old.json("ask", "Quillon net income 2024")["answer"]["value"] == 384_000_000
    assert "Quillon" in old.run("watch", "list").stdout and "core" in old.run("paper", "list").stdout
    assert old.json("audit", "--full")["intact"]
    assert old.json("purge", "quillon-2024-annual-report.pdf", "--as", "bo", "--reason", "Test.", "--confirm")[
        "reports"
    ]
    assert old.json("audit")["intact"] and "$2,741 million" in old.json("show", released[-1]["id"])["text"]


def test_serve_rereads_an_earlier_releases_sources_across_a_crash_and_beside_the_command(tmp_path):
    old = Installation(tmp_path / "home", COUNTERSIGN_REVIEWERS="bo")
    assert old.run("restore", Path(__file__).with_name("releases") / "0.1.0.zip").returncode == 0

    def reread():
        with closing(sqlite3.connect(StorageSettings(home=old.home).url.removeprefix("sqlite:///"))) as database:
            return database.execute("SELECT count(*) FROM audit_log WHERE event = 'source_reread'").fetchone()[0]

    try:
        old.start()
        eventually(reread, 180)
        old.kill()
        before = reread()
        old.start()
        eventually(lambda: reread() > before or before == 9, 180)
        assert old.json("reread")["errors"] == []
    finally:
        old.kill()
    assert reread() == 9 and old.json("audit")["intact"]
