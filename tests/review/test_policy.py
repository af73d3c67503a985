"""ana asks. The policy decides who else must approve, and fails closed."""

from itertools import product

import pytest

from finance.errors import BadInput, Refused
from review.policy import ReviewSettings
from review.policy_file import BrokenPolicy, policy_for
from review.versions import Action, State
from tests.installation import Installation
from tests.stock import LANXI, shelve
from tests.workflows.office import Office
from workflows import sources


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        ("compliance: [cy]\n", 1, "in no section"),
        ("all:\ncompliance: [cy]\n", 2, "in no section"),
        ("All:\n  compliance: [cy]\n", 1, "not a section"),
        ("research:\n  compliance: [cy]\n", 1, "not a section"),
        ("all:\n  compliance: [cy]\nall:\n  preview: false\n", 3, "already on line 1"),
        ("all:\n  restricted: [Brindlemoor]\n  restricted: []\n", 3, "already on line 2"),
        ("all:\n  preview: false\n  Compliance: [cy]\n", 3, "Use `compliance`"),
        ("all:\n  compliance:\n  preview: false\n", 2, "has no value"),
        ("all:\n  compliance:cy\n", 2, "space after the colon"),
        ("all:\n\tcompliance: [cy]\n", 2, "not valid YAML"),
        ("all:\n  level: L3\n", 2, "cannot be used"),
        ("C0OTHER:\n  levl: L1\n", 2, "Use `level`"),
        ("all:\n  restricted:\n    - Quillon Textiles: yes\n", 3, "takes one value"),
        ("all:\n  preview: false\n  restricted:\n    - Brindelmoor\n", 4, r"“Brindelmoor” \(Brindlemoor"),
    ],
)
def test_a_line_that_would_have_no_effect_is_named_and_stops_every_release(office, text, line, fault):
    draft = office.draft()
    office.set_policy(text)
    with pytest.raises(BrokenPolicy, match=f"policy.yaml, line {line}: .*{fault}"):
        office.decide(draft, "bo")
    office.set_policy("# Mended.\n")
    assert office.decide(draft, "bo").state is State.RELEASED


@pytest.mark.parametrize("name", ["policy.yml", "Policy.yaml", "policy.yaml.txt"])
def test_a_policy_under_a_near_name_is_not_ignored(tmp_path, name):
    (tmp_path / name).write_text("all:\n  compliance: [cy]\n")
    with pytest.raises(BrokenPolicy, match=r"must be called policy\.yaml"):
        policy_for(None, ReviewSettings(), tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_policy_saved_on_windows_is_read_the_same(tmp_path, encoding):
    (tmp_path / "policy.yaml").write_text("all:\n  restricted: [澜溪泵业, 000651]\n", encoding, newline="\r\n")
    assert policy_for(None, ReviewSettings(), tmp_path).restricted == ("澜溪泵业", "000651")


def test_the_doctor_names_a_broken_line(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/policy.yaml").write_text("all:\ncompliance: [cy]\n")
    done = Installation(tmp_path / "home").run("doctor")
    assert done.returncode == 1 and "policy.yaml, line 2" in done.stdout + done.stderr


def test_a_misspelt_restricted_name_is_told_only_to_reviewers(library):
    office = Office(library, reviewers="bo", restricted="Brindelmoor")
    office.stock()
    with pytest.raises(BadInput, match="COUNTERSIGN_RESTRICTED: A restricted name is not"):
        office.request()


def test_a_company_can_be_restricted_before_the_library_knows_it(library):
    office = Office(library, restricted_unknown="Brindlemoor")
    office.request("What was Tarnwick's revenue?")
    office.stock()
    with pytest.raises(Refused, match="restricted list"):
        office.request()


def test_names_parted_by_a_chinese_comma_are_each_restricted(office):
    shelve(office.library, "lanxi.pdf", ["水泵。"], company=LANXI)
    office.set_policy("all:\n  restricted: [澜溪泵业，Brindlemoor]\n")
    with pytest.raises(Refused, match="restricted list"):
        office.request()


def test_retiring_a_restricted_companys_last_source_does_not_break_the_policy(office):
    shelve(office.library, "lanxi.pdf", ["水泵。"], company=LANXI)
    office.set_policy("all:\n  restricted: [澜溪泵业]\n")
    sources.retire(office.library, "lanxi.pdf", "bo")
    assert office.decide(office.draft(), "bo").state is State.RELEASED


@pytest.mark.parametrize("level", ["L0", "L1"])
def test_switching_reports_off_stops_open_drafts_until_they_are_on_again(office, level):
    draft, other = office.draft(), office.draft()
    office.set_policy(f"all:\n  level: {level}\n")
    with pytest.raises(Refused, match="switched off"):
        office.decide(draft, "bo")
    assert office.decide(other, "bo", Action.REJECT, "No.").state is State.REJECTED
    office.set_policy("")
    assert office.decide(draft, "bo").state is State.RELEASED


def test_the_only_compliance_officer_is_kept_for_the_second_approval(library):
    office = Office(library, reviewers="bo,cy", compliance="cy")
    office.stock()
    draft = office.draft()
    with pytest.raises(Refused, match="another reviewer must approve it first"):
        office.decide(draft, "cy")
    assert office.decide(draft, "bo").state is State.IN_REVIEW
    assert office.decide(draft, "cy").state is State.RELEASED


POLICIES = [("bo", ""), ("bo, cy", "cy"), ("bo, cy", "bo"), ("cy", "bo"), ("bo, cy", "bo, cy"), ("bo", "dee")]


def test_no_change_of_policy_strands_a_draft_or_lets_one_person_give_both_approvals(office):
    def approve(draft, names, reviewers, compliance):
        office.set_policy(f"all:\n  reviewers: [{reviewers}]\n  compliance: [{compliance}]\n")
        for name in names:
            try:
                draft = office.decide(draft, name)
            except Refused:
                continue
        return draft

    for before, after in product(POLICIES[1:], POLICIES):
        office.set_policy("")
        draft = approve(approve(office.draft(), ["bo"], *before), ["cy", "bo", "dee"] * 2, *after)
        assert draft.state is State.RELEASED, (before, after)
        assert not after[1] or len({approval.person for approval in draft.approvals}) == 2, (before, after)
        assert not after[1] or draft.approvals[-1].person in after[1]
