from datetime import date

import pytest

from finance.errors import BadInput, Refused
from finance.facts import Basis
from finance.sources import Kind
from review.people import Person
from review.requests import Asked, Purpose
from review.versions import Action
from storage.tables.reviews import RequestRow
from tests.local_slack.workspace import buttons, words
from tests.stock import QUILLON, shelve
from tests.workflows.office import revenue
from workflows import corrections, purging, records, sources
from workflows.watch import reviews

CHANGED = "rests on something that has changed"


def printed(figures):
    return "\n".join(each.quote for each in figures)


def restate(firm, value=4_050_000_000, name="brindlemoor-2023-amended.pdf", **fields):
    figures = [revenue(value, basis=Basis.RESTATED)]
    shelve(
        firm.library, name, [printed(figures)], figures, **{"amendment": True, "published": date(2024, 6, 1)} | fields
    )


def next_year(firm, year=2024, **fields):
    figures = [revenue(4_620_000_000, year), revenue(4_200_000_000)]
    shelve(firm.library, f"brindlemoor-{year}.pdf", [printed(figures)], figures, year=year, **fields)


def stale(firm, channel=""):
    return [(one.id, one.kind) for one in firm.digest(channel).stale]


def test_the_digest_lists_stale_reports_with_no_worker_and_no_watchlist(alone):
    report = alone.release()
    assert stale(alone) == []
    next_year(alone)
    assert stale(alone) == stale(alone) == [(report.id, "overtaken")]
    restate(alone)
    assert stale(alone) == [(report.id, "wrong")]


def test_what_neither_restates_nor_follows_a_report_leaves_it_standing(alone):
    alone.release()
    restate(alone, 4_200_000_000)
    restate(alone, name="note.pdf", kind=Kind.BROKER_NOTE, year=2024)
    restate(alone, name="quillon.pdf", company=QUILLON, year=2024)
    shelve(alone.library, "brindlemoor-2021.pdf", ["An old year."], [revenue(3_500_000_000, 2021)], year=2021)
    assert stale(alone) == []


def test_a_report_is_not_overtaken_by_what_was_there_when_it_was_written(alone):
    next_year(alone)
    alone.release()
    assert stale(alone) == []


def test_results_that_came_during_review_overtake_the_report_on_release(alone):
    version = alone.draft()
    next_year(alone)
    assert stale(alone) == []
    alone.decide(version, "bo")
    assert stale(alone) == [(version.id, "overtaken")]


def test_drafts_withdrawn_reports_and_backtests_are_never_stale_or_listed(alone):
    alone.draft()
    backtest, withdrawn = alone.release(), alone.release()
    with alone.library.database.write() as session:
        row = session.get(RequestRow, backtest.sealed.request_id)
        row.asked = row.asked | {"purpose": Purpose.BACKTEST}
    restate(alone)
    assert stale(alone) == [(withdrawn.id, "wrong")]
    alone.decide(withdrawn, "bo", Action.WITHDRAW, "Restated.")
    assert alone.digest().text() == "Digest for 3 March 2025: nothing new. 1 draft awaits review."


def test_a_restatement_is_posted_once_however_many_filings_repeat_it(firm, slack):
    channel = slack.add_channel()
    firm.release(channel=channel)
    restate(firm)
    firm.tick()
    restate(firm, name="again.pdf", published=date(2024, 7, 1))
    firm.tick()
    assert len(slack.posted(channel, CHANGED)) == 1
    restate(firm, 4_000_000_000, "once more.pdf", published=date(2024, 8, 1))
    firm.tick()
    assert "restated as $4,000 million" in words(slack.posted(channel, CHANGED)[1])


def test_a_corrected_figure_and_a_retired_source_are_told_in_the_reports_thread(firm, slack):
    channel, shelf = slack.add_channel(), firm.library.shelf()
    [cited] = firm.release(channel=channel).sealed.draft.answer.facts
    proposed = corrections.propose(firm.library, shelf, cited.id, "4,100,000,000", "ana", "Misread.")
    corrections.confirm(firm.library, shelf, proposed.id, "bo")
    firm.tick()
    sources.retire(firm.library, "brindlemoor-2023.pdf", "bo")
    firm.tick()
    corrected, retired = map(words, slack.posted(channel, CHANGED))
    assert "was read as $4,200 million" in corrected and "corrected to $4,100 million" in corrected
    assert "The source brindlemoor-2023.pdf was retired." in retired


def test_a_purged_source_is_not_said_to_be_retired(firm, slack):
    channel = slack.add_channel()
    firm.release(channel=channel)
    asked = Asked(question="", requester=Person(id="bo", name="bo"), purpose=Purpose.PURGE)
    purging.purge(firm.services, asked, "brindlemoor-2023.pdf", "Sent in error.", confirmed=True)
    firm.tick()
    [notice] = map(words, slack.posted(channel, CHANGED))
    assert "erased for good" in notice and "retired" not in notice


def test_a_report_from_the_command_line_is_told_of_in_its_review_thread(firm, slack):
    report = firm.release()
    restate(firm)
    firm.tick()
    [told] = slack.posted("CREVIEW", CHANGED)
    assert told["thread_ts"] == firm.services.outbox.post(f"{report.sealed.request_id}:review").reference


def test_a_private_restatement_and_a_private_report_stay_in_their_conversation(firm, slack):
    public, private = slack.add_channel(), slack.add_channel(is_private=True)
    firm.release(channel=public)
    theirs = firm.release(channel=private)
    restate(firm, conversation=private)
    firm.tick()
    assert stale(firm, private) == [(theirs.id, "wrong")]
    assert not slack.posted(public, CHANGED) and theirs.id not in firm.digest(public).text() + firm.digest().text()
    event = buttons(slack.posted(private, CHANGED)[0])["start_update"]["value"].split()[0]
    with pytest.raises(BadInput, match="no longer in the library"):
        reviews.follow_up(firm.services, int(event), firm.asked(public), "en")


def test_one_update_starts_however_many_press_and_its_release_clears_the_report(firm, slack):
    channel = slack.add_channel()
    firm.release(channel=channel)
    restate(firm)
    firm.tick()
    event = int(buttons(slack.posted(channel, CHANGED)[0])["start_update"]["value"].split()[0])
    with pytest.raises(Refused):
        reviews.follow_up(firm.services, event, firm.asked(channel, user="UGUEST"), "en")
    pressed = [firm.asked(channel, user=user) for user in ("UANALYST", "UCOLLEAGUE")]
    [request_id] = {reviews.follow_up(firm.services, event, asked, "en").id for asked in pressed}
    firm.work()
    update = records.latest_of(firm.services, request_id)
    assert update.sealed.draft.answer.quantity.value == 4_050_000_000
    assert stale(firm, channel)
    firm.decide(update, firm.services.workspace.person("UREVIEWER"))
    assert stale(firm, channel) == []


def test_the_update_of_an_overtaken_report_covers_the_new_period(alone):
    alone.release()
    next_year(alone)
    [line] = alone.digest().parts[0].lines
    request = reviews.follow_up(alone.services, line.update, alone.asked(), "en")
    assert "$4,620 million" in alone.draft(request).sealed.text
