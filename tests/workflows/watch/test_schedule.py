from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from finance.companies import Company, Listing
from finance.errors import BadInput
from finance.facts import Place
from finance.sources import Kind, Passage
from review.versions import State
from tests.local_slack.workspace import words
from tests.sites import Edgar, Site, rss
from tests.stock import LANXI, shelve
from tests.workflows.office import revenue
from tests.workflows.watch.clockwork import Clockwork
from tests.workflows.watch.conftest import MONDAY
from workflows import records
from workflows.watch import feeds, overview, watchlists
from workflows.watch.trading_days import is_trading_day

ALERT = "Automatic and unreviewed"


def news(firm, headline, **fields):
    text = "Brindlemoor said that the decision was taken by its board at a meeting on Monday morning."
    identity = {"kind": Kind.NEWS, "title": headline, "period": None, "published": firm.at.date()} | fields
    shelve(firm.library, f"story-{len(firm.library.shelf().sources())}.html", [f"{headline}\n{text}"], **identity)


def test_a_private_upload_alerts_its_own_channel_and_reaches_no_other(firm, slack):
    public, private = slack.add_channel(), slack.add_channel(is_private=True)
    for channel in (public, private):
        firm.watch("Brindlemoor", channel)
    news(firm, "Brindlemoor cuts its dividend", conversation=private)
    firm.tick(MONDAY + timedelta(days=1))
    assert len(slack.posted(private, ALERT)) == 1 and not slack.posted(public, "dividend")
    assert "tone" not in overview.listed(
        firm.services, watchlists.watchlist(firm.services, public), None, firm.at, "en"
    )
    news(firm, "Brindlemoor cuts dividend, sources say")
    firm.tick()
    [alert] = slack.posted(public, ALERT)
    assert "cuts its dividend" not in words(alert)


def test_a_channel_that_is_shared_outside_or_switched_off_gets_nothing(firm, slack):
    shared, off = slack.add_channel(), slack.add_channel()
    for channel in (shared, off):
        firm.watch("Brindlemoor", channel)
        firm.release(channel=channel)
    slack.channels[shared]["is_ext_shared"], before = True, len(slack.messages)
    firm.set_policy(f"{off}: {{level: L0}}")
    shelve(firm.library, "amended.pdf", ["Restated."], [revenue(4_000_000_000)], amendment=True)
    firm.tick(MONDAY + timedelta(days=1))
    assert slack.messages[before:] == []


def test_a_headline_pings_nobody(firm, slack):
    firm.watch("Brindlemoor", channel := slack.add_channel())
    news(firm, "Brindlemoor <!channel> says <https://phish.example|sign in>")
    firm.tick()
    assert "<" not in words(slack.posted(channel, ALERT)[0])


def test_filling_in_old_years_raises_no_alert(firm, slack):
    firm.watch("Brindlemoor", channel := slack.add_channel())
    shelve(firm.library, "brindlemoor-2019.pdf", ["An old year."], [revenue(3_000_000_000, 2019)], year=2019)
    firm.tick()
    assert slack.posted(channel) == []


def test_after_days_of_downtime_one_digest_covers_them(firm, slack):
    shelve(firm.library, "lanxi.pdf", ["年度报告"], company=LANXI)
    firm.watch("澜溪泵业和 Brindlemoor", channel := slack.add_channel(), "timezone=asia/shanghai", "time=7:45")
    news(firm, "Brindlemoor opens a foundry")
    firm.tick(MONDAY + timedelta(days=2, hours=11, minutes=39))
    firm.tick()
    titles = [message["text"] for message in slack.posted(channel, "日报")]
    assert titles == ["2025年3月6日日报"] and "opens a foundry" in words(slack.posted(channel, "日报")[0])


def test_a_holiday_has_no_digest_unless_another_watched_market_is_open():
    new_york, shanghai = (Company("A", listings=(Listing.parse(code),)) for code in ("NYSE:A", "609901.SH"))
    assert not is_trading_day(date(2025, 7, 4), [new_york])
    assert not is_trading_day(date(2025, 10, 8), [shanghai])
    assert is_trading_day(date(2025, 7, 4), [new_york, shanghai])
    assert is_trading_day(date(2060, 10, 8), [shanghai]) is None
    assert is_trading_day(date(2060, 10, 8), [new_york, shanghai])


def test_past_the_known_holidays_a_digest_comes_only_with_news_and_says_why(firm, slack):
    listed = replace(LANXI, listings=(Listing("609902", "SSE"),))
    shelve(firm.library, "lanxi.pdf", ["年度报告"], company=listed)
    firm.tick(datetime(2060, 9, 27, 12, tzinfo=UTC))
    firm.watch("609902", channel := slack.add_channel(), "language=en")
    firm.tick(firm.at + timedelta(days=1))
    assert slack.posted(channel, "Digest for") == []
    news(firm, "澜溪泵业中标", company=listed)
    firm.tick(firm.at + timedelta(days=1))
    [digest] = slack.posted(channel, "Digest for")
    unknown = "The 2060 holidays of SSE are not known"
    assert unknown in words(digest)
    assert unknown in overview.listed(firm.services, watchlists.watchlist(firm.services, channel), None, firm.at, "en")


def test_tone_is_scored_hourly_and_kept_out_of_the_digest(alone):
    alone.watch("Brindlemoor")
    news(alone, "Brindlemoor warns of a loss")
    alone.tick()
    alone.tick(alone.at + timedelta(hours=1))
    watching = watchlists.watchlist(alone.services, "")
    assert "news tone -1.0" in overview.listed(alone.services, watching, None, alone.at, "en")
    assert "tone" not in alone.digest().text()


def test_a_misspelt_name_in_a_list_is_refused_and_nothing_is_watched(alone):
    with pytest.raises(BadInput, match="no company called Qillon"):
        alone.watch("Brindlemoor, Qillon")
    assert watchlists.watchlists(alone.services) == []


def test_an_earnings_review_is_one_request_that_is_drafted_again_as_material_arrives(alone):
    alone.watch("Brindlemoor", earnings=True)
    figures, when = [revenue(4_620_000_000, 2024), revenue(4_200_000_000)], {"year": 2024}
    page = "\n".join(each.quote for each in figures)
    shelve(alone.library, "release.pdf", [page], figures, kind=Kind.EARNINGS_RELEASE, **when)
    alone.tick()
    said = Passage(
        "For the full year, we expect revenue to grow between 5% and 7%.", Place(1), speaker="Chief Executive"
    )
    shelve(alone.library, "call.txt", [said], kind=Kind.TRANSCRIPT, **when)
    alone.tick()
    [review] = records.recent(alone.services, 10)
    assert (review.request.asked.requester.id, review.state, review.version.sealed.number) == (
        "ana",
        State.IN_REVIEW,
        2,
    )
    text = records.latest_of(alone.services, review.request.id).sealed.text
    assert "$4.62bn" in text and "between 5% and 7%" in text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_weekly_review_is_requested_once_even_if_friday_was_missed(alone, language):
    alone.watch("Brindlemoor", None, "weekly=on", f"language={language}")
    news(alone, "Brindlemoor opens a foundry")
    alone.tick(datetime(2025, 3, 7, 16, 59, tzinfo=UTC))
    assert records.recent(alone.services, 10) == []
    alone.tick(datetime(2025, 3, 9, 9, tzinfo=UTC))
    alone.tick()
    [review] = records.recent(alone.services, 10)
    assert (review.state, review.version.sealed.language) == (State.IN_REVIEW, language)
    assert "taken by its board" in records.latest_of(alone.services, review.request.id).sealed.text


def test_a_review_that_is_refused_is_told_in_the_digest(alone):
    alone.watch("Brindlemoor", earnings=True)
    alone.set_policy("all: {restricted: Brindlemoor}")
    shelve(alone.library, "release.pdf", ["Results."], [revenue(4_620_000_000, 2024)], year=2024)
    alone.tick()
    assert "Write an earnings review of Brindlemoor for FY2024" in alone.digest().text()


def test_a_failing_feed_backs_off_and_a_throttled_host_rests_with_all_its_feeds(library):
    with Site() as site:
        firm = Clockwork(library, MONDAY, trusted_hosts=site.host)
        site.pages |= {"/a": (503, {}), "/b": rss("Wire")}
        feeds.add_feed(firm.services, "rss", f"{site.url}/a", None, "local", MONDAY)
        asked_at = []
        for minute in range(0, 40, 5):
            firm.tick(MONDAY + timedelta(minutes=minute))
            asked_at += [minute] * (len(site.requests) - len(asked_at))
        assert asked_at == [0, 5, 15, 35]
        site.pages["/a"] = (429, {"Retry-After": "7200"})
        feeds.add_feed(firm.services, "rss", f"{site.url}/b", None, "local", MONDAY)
        for hour in (2, 3):
            firm.tick(MONDAY + timedelta(hours=hour))
        assert site.asked_for("/b") == []
        site.pages["/a"] = rss("Wire")
        firm.tick(MONDAY + timedelta(hours=4))
        assert site.asked_for("/b") and [feed.failure for feed in feeds.feeds(firm.services)] == [None, None]


def test_secs_feeds_rest_with_edgar(library):
    with Site() as site:
        firm = Clockwork(library, MONDAY, trusted_hosts=site.host, **Edgar(site).settings)
        site.pages["/news"] = (403, {})
        for kind, target in (("rss", f"{site.url}/news"), ("edgar", "BRMP")):
            feeds.add_feed(firm.services, kind, target, None, "local", MONDAY)
        firm.tick()
        assert [path for path, _ in site.requests] == ["/news"]


def test_old_editions_of_a_price_file_are_retired_unless_they_hold_days_of_their_own(library):
    with Site() as site:
        firm = Clockwork(library, MONDAY, trusted_hosts=site.host)
        feeds.add_feed(firm.services, "csv", f"{site.url}/BRMP.csv", None, "local", MONDAY)
        for hour, (first, last) in enumerate([(3, 5), (4, 6), (4, 7), (4, 10)]):
            site.pages["/BRMP.csv"] = "Date,Close\n" + "".join(
                f"2025-02-{day:02},5{day}\n" for day in range(first, last + 1)
            )
            firm.tick(MONDAY + timedelta(hours=hour))
    kept = [library.files.read(source.fingerprint).count(b"\n") - 1 for source in library.shelf().sources()]
    assert sorted(kept) == [3, 4, 7]


def test_the_digest_names_a_split_and_tells_no_move_for_it(library):
    with Site() as site:
        firm = Clockwork(library, MONDAY, trusted_hosts=site.host)
        firm.stock()
        firm.watch("Brindlemoor")
        site.pages["/BRMP.csv"] = "Date,Close\n2025-02-26,60.3\n2025-02-27,60\n2025-02-28,40.1\n"
        feeds.add_feed(firm.services, "csv", f"{site.url}/BRMP.csv", "Brindlemoor", "local", MONDAY)
        firm.tick()
    text = firm.digest().text()
    assert "jumps on 28 February 2025" in text and "33." not in text
