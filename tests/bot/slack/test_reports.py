from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

from bot.slack.blocks import actions, button
from tests.bot.slack.firm import FIGURE, TREND
from tests.local_slack import eventually
from tests.local_slack.limits import pings
from tests.local_slack.workspace import buttons, words


def test_a_request_becomes_a_cited_draft_with_a_chart_and_is_released_on_approval(firm):
    channel, controls = firm.request(TREND)
    thread = [m for m in firm.slack.posted("CREVIEW") if controls["thread_ts"] in (m["ts"], m["thread_ts"])]
    assert "$2,741 million" in words(thread[0]) and "18.7%" in words(thread[0])
    assert "confidence" in words(thread[-2]) and "quillon-2024-annual-report.pdf" in words(thread[-2])
    assert [file["name"].rpartition(".")[2] for m in thread for file in m.get("files", ())] == ["png", "md"]
    assert list(buttons(controls)) == ["approve", "request_changes", "reject"]
    [status] = firm.posted(channel, "with the reviewers")
    assert firm.slack.posted(channel) == [status]

    firm.users.click(controls, "approve", "UREVIEWER")

    [release] = firm.posted(channel, "approved by <@UREVIEWER>")
    assert "$2,741 million" in words(release) and "18.7%" in words(release)
    firm.posted(channel, "Approved and released")
    assert firm.slack.uploaded(channel, ".png")[0]["content"].startswith(b"\x89PNG")
    assert b"Audit log entry" in firm.slack.uploaded(channel, ".md")[0]["content"]
    assert not buttons(controls)
    assert not any("2,741" in shown for shown in [*status["history"], words(status)])


def test_a_request_in_chinese_is_drafted_and_reviewed_in_chinese(firm):
    channel, controls = firm.request("青岚茶业2024年营业收入是多少？")
    assert buttons(controls)["approve"]["text"]["text"] == "批准"
    firm.users.click(controls, "approve", "UREVIEWER")
    assert "31.81亿元" in words(firm.posted(channel, "批准人")[0])


def test_the_wrong_person_is_refused_and_the_buttons_stay(firm):
    channel, controls = firm.request()
    for user in ("UANALYST", "UCOLLEAGUE", "UGUEST", "UOUTSIDER", "UROBOT", "UNKNOWN"):
        for action in buttons(controls):
            firm.users.click(controls, action, user)
        assert len(firm.slack.whispered(user)) == 3
    assert not firm.slack.views and len(buttons(controls)) == 3
    firm.users.click(controls, "approve", "USECOND")
    assert len(firm.posted(channel, "approved by")) == 1


def test_a_reviewer_made_a_guest_while_the_form_is_open_is_refused(firm, monkeypatch):
    _, controls = firm.request()
    firm.users.click(controls, "reject", "UREVIEWER")
    monkeypatch.setitem(firm.slack.users, "UREVIEWER", {"is_restricted": True})
    assert "only full members" in firm.users.fill_in(firm.slack.views.pop(), "no")["errors"]["reason"]


def test_simultaneous_clicks_release_once(firm):
    channel, controls = firm.request()
    seen = deepcopy(controls)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda user: firm.users.click(seen, "approve", user), ["UREVIEWER", "USECOND"] * 3))
    firm.posted(channel, "Approved and released")
    assert len(firm.slack.posted(channel, "approved by")) == len(firm.slack.uploaded(channel, ".md")) == 1


def test_requesting_changes_posts_a_new_version_and_the_old_button_releases_nothing(firm):
    channel, controls = firm.request()
    old, seen = deepcopy(controls), len(firm.slack.messages)
    firm.give_reason(controls, "request_changes", "also show net income")
    new = firm.with_button("CREVIEW", "approve", since=seen)
    assert new["thread_ts"] == old["thread_ts"] and not buttons(controls)
    assert "$384 million" in words(firm.slack.posted("CREVIEW", "What changed in version 2")[-1])
    firm.users.click(old, "approve", "UREVIEWER")
    assert firm.whispered("UREVIEWER", "superseded") and not firm.slack.posted(channel, "approved by")
    firm.users.click(new, "approve", "UREVIEWER")
    assert "$384 million" in words(firm.posted(channel, "approved by")[0])


def test_the_asker_hears_of_a_rejection_and_nobody_else_is_pinged(firm):
    seen = len(firm.slack.messages)
    channel, controls = firm.request(f"{FIGURE} <!channel> @here <@UCOLLEAGUE>")
    firm.give_reason(controls, "reject", "Too thin <!everyone> @channel")
    firm.posted(channel, "Rejected by a reviewer")
    [told] = firm.slack.posted(channel, "Too thin")
    assert "UANALYST" in pings(told) and not firm.slack.posted(channel, "2,741")
    assert set().union(*map(pings, firm.slack.messages[seen:])) == {"UANALYST", "UREVIEWER"}


def test_a_mention_delivered_again_or_edited_is_one_request(firm):
    channel, seen = firm.slack.add_channel(), len(firm.slack.messages)
    ts = firm.users.mention(FIGURE, channel)
    firm.users.repeat_delivery()
    firm.users.mention(FIGURE, channel, ts=ts, edited={"user": "UANALYST"})
    firm.with_button("CREVIEW", "approve", since=seen)
    [status] = firm.posted(channel, "with the reviewers")
    assert firm.slack.posted(channel) == [status] and status["thread_ts"] == ts


def test_rate_limits_and_dropped_connections_lose_nothing_and_repeat_nothing(firm):
    channel, controls = firm.request(TREND)
    firm.posted(channel, "with the reviewers")
    firm.slack.faults["chat.postMessage"] += ["rate_limit", "drop"]
    firm.slack.faults["files.completeUploadExternal"].append("drop")
    firm.users.click(controls, "approve", "UREVIEWER")
    firm.posted(channel, "Approved and released")
    assert len(firm.slack.posted(channel, "approved by")) == len(firm.slack.uploaded(channel, ".png")) == 1


def test_a_release_that_cannot_be_posted_is_reported_to_both_and_can_be_retried(firm):
    channel, controls = firm.request()
    before, seen = dict(firm.slack.channels[channel]), len(firm.slack.messages)
    firm.slack.channels[channel]["is_member"] = False
    firm.users.click(controls, "approve", "UREVIEWER")
    firm.with_button("DUREVIEWER", "try_again", since=seen)
    report = firm.with_button("DUANALYST", "try_again", since=seen)
    assert not firm.slack.posted(channel, "2,741")
    firm.slack.channels[channel] = before
    firm.users.click(report, "try_again", "UANALYST")
    assert len(firm.posted(channel, "approved by")) == 1


def test_status_lists_a_request_and_cancel_ends_it(firm):
    channel, controls = firm.request()
    request_id = buttons(controls)["approve"]["value"].partition("-")[0]
    assert request_id in firm.users.command("status", channel)["text"]
    assert "Only the person" in firm.users.command(f"cancel {request_id}", channel, "UCOLLEAGUE")["text"]
    assert "Cancelled" in firm.users.command(f"cancel {request_id}", channel)["text"]
    eventually(lambda: not buttons(controls))


def test_with_slack_configured_a_local_name_decides_only_as_its_slack_user(firm):
    channel, controls = firm.request()
    version = buttons(controls)["approve"]["value"].split()[0]
    for name, refusal in (("USECOND", "COUNTERSIGN_PEOPLE"), ("ana", "someone else must decide")):
        refused = firm.installation.run("approve", version, "--as", name)
        assert refused.returncode == 1 and refusal in refused.stderr
    assert firm.installation.json("approve", version, "--as", "rev")["decisions"][0]["via"] == "local"
    firm.posted(channel, "approved by <@UREVIEWER>")


def test_a_reviewer_sees_the_cell_in_slack_and_gets_a_private_link_to_the_desk(firm):
    _, controls = firm.request()
    [claims] = [m for m in firm.slack.messages if m["thread_ts"] == controls["thread_ts"] and "evidence" in buttons(m)]
    for action in ("evidence", "open_desk"):
        firm.users.click(claims, action, "UOUTSIDER")
        firm.users.click(claims, action, "UREVIEWER")
    version = buttons(claims)["evidence"]["value"].split()[0]
    [crop] = eventually(lambda: firm.slack.uploaded("CREVIEW", f"{version}-evidence-0-0.png"))
    assert crop["content"].startswith(b"\x89PNG")
    assert firm.slack.whispered("UREVIEWER", firm.installation.url)
    assert not firm.slack.whispered("UOUTSIDER", firm.installation.url)


def test_the_home_tab_shows_each_person_their_own_queue_and_requests(firm):
    _, controls = firm.request()
    request_id = buttons(controls)["approve"]["value"].partition("-")[0]
    for user in ("UANALYST", "UREVIEWER", "UCOLLEAGUE", "UGUEST"):
        firm.users.event("app_home_opened", "", f"D{user}", user, tab="home")
    assert request_id in words(firm.slack.homes["UANALYST"])
    assert "-v1" in words(firm.slack.homes["UREVIEWER"]).partition("Your requests")[0]
    assert request_id not in words(firm.slack.homes["UCOLLEAGUE"])
    assert "only full members" in words(firm.slack.homes["UGUEST"])


def test_the_requester_is_sent_every_edit_with_its_author_and_approval_names_the_version(firm):
    _, controls = firm.request()
    version = buttons(controls)["approve"]["value"].split()[0]
    assert version in buttons(controls)["approve"]["confirm"]["title"]["text"]
    for view in ("Orders look thin.", "Prices look firm."):
        version = firm.installation.json("edit", version, "--as", "rev", "--text", view)["id"]
    for channel in ("DUANALYST", "CREVIEW"):
        told = words(firm.posted(channel, f"Edits by people in `{version}`")[0])
        assert "Reviewer added “Orders look thin.”" in told and "Reviewer added “Prices look firm.”" in told


def test_an_error_is_in_the_language_of_the_command_or_button(firm):
    channel = firm.slack.add_channel()
    assert "There is no request" in firm.users.command("cancel kx9fz2ab", channel)["text"]
    assert "没有编号为 kx9fz2ab 的请求" in firm.users.command("取消 kx9fz2ab", channel)["text"]
    stale = {"channel": "CREVIEW", "blocks": [actions(button("批准", "approve", "kx9fz2ab-v1 digest"))]}
    firm.users.click(stale, "approve", "UREVIEWER")
    assert firm.whispered("UREVIEWER", "没有编号为 kx9fz2ab-v1 的草稿")
