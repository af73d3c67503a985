import pytest

from review.claims import Verdict
from tests.scripted_model import asked
from tests.servers import system_program

QUESTION = "What was the coefficient of variation of Harbor's revenue from 2021 to 2023?"
PLAN = asked(
    companies=["Harbor"], periods=["FY2021-FY2023"], metrics=["revenue"], compute="coefficient of variation of revenue"
)
CODE = "import statistics as s\nresult = 100 * s.stdev([f1, f2, f3]) / s.mean([f1, f2, f3])"


def program(code, name="the coefficient of variation"):
    return {"code": code, "name": name, "unit": "percent"}


def unchanged(data):
    return {"sentences": data["sentences"]} if "sentences" in data else ""


def unverified(run):
    return [claim for claim in run.draft.claims if claim.verdict is not Verdict.SUPPORTED]


@pytest.fixture
def sandboxed():
    system_program("bwrap")


def test_a_result_is_marked_shows_its_constants_and_keeps_its_program(run, sandboxed):
    _, done = run(QUESTION, PLAN, program("result = f4"), program(CODE), unchanged, report=True)
    (claim,) = unverified(done)
    assert claim.text == (
        "Model-computed, not verified: the coefficient of variation is 20.0%. Constants in the program: 100."
    )
    assert (claim.confidence, done.draft.answer, len(claim.figures)) == (0, None, 3)
    failed, worked = (one for step in done.steps if step.agent == "coder model" for one in step.detail if "code" in one)
    assert failed["output"]["error"].startswith("NameError")
    assert (worked["code"], worked["inputs"]["f3"], worked["output"]["result"]) == (CODE, 6e9, 20)


def test_a_chart_that_the_program_draws_is_marked_too(run, sandboxed, stocked):
    code = f"import matplotlib.pyplot as plt\nplt.plot([f1, f2, f3])\nplt.show()\n{CODE}"
    _, done = run(QUESTION, PLAN, program(code), unchanged, report=True)
    chart = done.draft.charts[-1]
    assert chart.title.startswith("Model-computed") and stocked.files.read(chart.png).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "reply",
    [
        program("print(42)"),
        program("result = 42"),
        program("result = 42 + f1 - f1 + f2 * 1e-20"),
        program("import random\nresult = random.random()"),
        program(CODE, name="up 45 percent"),
        program(CODE, name="investors should buy the stock"),
    ],
)
def test_a_number_cannot_be_laundered(run, sandboxed, reply):
    _, done = run(QUESTION, PLAN, reply, reply, unchanged, report=True)
    assert not unverified(done) and "no usable program" in done.draft.missing[-1]


def test_a_look_up_computes_nothing(run, server):
    built_in, done = run(QUESTION, PLAN, program(CODE))
    assert done.draft.sections == built_in.draft.sections and len(server.requests) == 1
    assert "Request a report" in done.draft.missing[-1]


def test_with_no_sandbox_no_program_is_written_and_the_draft_says_so(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    _, done = run(QUESTION, PLAN, unchanged, report=True)
    assert "install bubblewrap" in done.draft.missing[-1] and "coder" not in done.models
