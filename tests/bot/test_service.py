import json
import logging
import signal
import sys

import httpx

from bot.logs import JsonLines
from storage.jobs import current_lane
from tests.conftest import SAMPLES
from tests.installation import Installation


def test_a_running_service_is_measured_backed_up_stopped_and_restored_whole(tmp_path, stores):
    def installation(name):
        settings = {f"COUNTERSIGN_{key.upper()}": value for key, value in stores().items()}
        return Installation(tmp_path / name, COUNTERSIGN_REVIEWERS="bo", **settings)

    live, restored = installation("live"), installation("restored")
    live.json("add", SAMPLES / "quillon-2024-annual-report.pdf")
    draft = live.json("request", "Quillon revenue in 2024", "--as", "ana")
    live.start()
    try:
        assert 'countersign_versions{state="in_review"} 1.0' in httpx.get(f"{live.url}/metrics").text
        assert live.run("backup", tmp_path / "backup.zip").returncode == 0
        live.server.send_signal(signal.SIGTERM)
        assert live.server.wait(60) == 0
    finally:
        live.kill()

    assert "in use" in live.run("restore", tmp_path / "backup.zip").stderr
    assert restored.run("restore", tmp_path / "backup.zip").returncode == 0
    assert restored.json("approve", draft["id"], "--as", "bo")["digest"] == draft["digest"]
    assert restored.json("audit")["intact"]


def test_a_log_line_has_the_trace_id_and_none_of_the_text_that_caused_an_error():
    marked = current_lane.set("k3x9f2ab")
    try:
        int("confidential words")
    except ValueError:
        line = JsonLines().format(logging.LogRecord("x", logging.ERROR, "", 0, "It failed", (), sys.exc_info()))
    current_lane.reset(marked)
    assert "confidential" not in line
    assert json.loads(line).items() >= {"trace": "k3x9f2ab", "error": "ValueError"}.items()
