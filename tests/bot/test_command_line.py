import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.workflows.test_doubts import TWO_COMPANIES


@pytest.fixture(scope="module")
def cli(install):
    return install(COUNTERSIGN_REVIEWERS="ana, bo", COUNTERSIGN_MODEL_KEY="sk-secret")


def test_a_report_is_requested_revised_approved_and_audited(cli):
    first = cli.json("request", "Chart Quillon's revenue from 2022 to 2024", "--as", "ana")
    assert first["state"] == "in_review" and Path(first["charts"][0]).read_bytes().startswith(b"\x89PNG")
    assert all("@" in model for model in first["models"].values()) and first["models"]
    assert {item["fingerprint"] for claim in first["claims"] for item in claim["evidence"]} <= set(first["snapshot"])

    refused = cli.run("approve", first["id"], "--as", "ana", "--json")
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (1, "", 1)

    second = cli.json("revise", first["id"], "--as", "bo", "--reason", "also show net income")
    assert second["id"] != first["id"] and "$384 million" in second["text"]
    assert cli.json("show", first["id"])["state"] == "superseded"
    assert cli.json("approve", second["id"], "--as", "bo")["state"] == "released"
    assert cli.json("audit")["intact"]
    assert not any(b"sk-secret" in path.read_bytes() for path in cli.home.rglob("*") if path.is_file())


def test_adding_a_file_of_unsure_company_prints_the_commands_that_settle_it(cli, tmp_path):
    (tmp_path / "joint.md").write_text(TWO_COMPANIES)
    lines = cli.run("add", tmp_path / "joint.md").stdout.splitlines()
    [command] = [shlex.split(line) for line in lines if "--company 'Oxlip" in line]
    assert len(cli.json("add", tmp_path / "joint.md")["added"][0]["unsure"]["company"]) == 2
    assert "Oxlip Valves, annual report" in cli.run(*command[1:]).stdout


def test_a_change_to_a_source_is_logged_under_the_id_that_a_decision_would_have(install):
    cli = install(COUNTERSIGN_PEOPLE="ana=UANA")
    report = "quillon-2023-annual-report.pdf"
    for command in ("correct", "retire"):
        assert "Give a name" in cli.run(command, report, "--as", " ").stderr
    assert cli.run("retire", report, "--as", "Ana").returncode == 0
    assert "retired by UANA" in cli.run("sources", "--retired").stdout


def test_a_batch_gets_one_line_for_each_question(cli, tmp_path):
    cases = [
        {"id": "a", "question": "Quillon operating margin 2024"},
        {"id": "b", "question": "Quillon revenue 2024", "sources": ["quillon-2023-annual-report.pdf"]},
    ]
    (tmp_path / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    first, second = map(json.loads, cli.run("ask", "--batch", tmp_path / "cases.jsonl", "--json").stdout.splitlines())
    assert (first["id"], first["answer"]["unit"], round(first["answer"]["value"], 1)) == ("a", "%", 18.7)
    assert (second["id"], second["status"], second["answer"]) == ("b", "insufficient", None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", " "], "Say what you want to know"),
        (["ask", "revenue", "--source", "nowhere.pdf"], "No stored file is called nowhere.pdf"),
        (["show", "nothing"], "There is no draft"),
        (["add", "nowhere.pdf"], "nowhere.pdf"),
    ],
)
def test_an_error_is_one_line_and_a_status(cli, arguments, message):
    done = cli.run(*arguments)
    assert done.returncode == 1 and message in done.stderr and done.stderr.count("\n") == 1


def test_starting_up_imports_nothing_heavy():
    probe = "import sys, bot.cli.main, bot.wiring, workflows.records; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "chromadb", "langgraph", "matplotlib", "pandas", "dbos", "slack_sdk"} & set(loaded)


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("What supplier risk does Quillon face?", "detector chips"),
        ("What did Quillon say about its pension plan?", None),
    ],
)
def test_a_question_in_words_gets_the_sentence_that_answers_it_or_none(cli, question, quoted):
    reply = cli.json("ask", question)
    assert quoted in reply["text"] if quoted else reply["status"] == "insufficient"
