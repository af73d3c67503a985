import pytest

from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind, Source
from tests.calls import hold_call
from tests.stock import BRINDLE, LANXI, shelve
from tests.workflows.office import revenue
from tests.workflows.watch.test_schedule import news
from workflows.watch import guidance, results
from workflows.watch.news import is_same_event, tone_of

CFO = "Chief Financial Officer"


def told(library, month, *turns, **options):
    source = hold_call(library, month, *turns, **options)
    return guidance.changes(source, source.identity.company, library.shelf(), "en")


def test_a_call_gives_what_changed_in_guidance_and_leaves_out_history_repeats_and_questions(library):
    first = "We expect capital spending of $300 million for the year."
    told(library, 4, (CFO, f"{first} We expect our tax rate to be about 21% this year."))
    second = "We now expect full-year capex of $380 million."
    shifted, unchanged = told(
        library,
        7,
        (CFO, f"Revenue was $1.1 billion. We still expect a full-year tax rate of 21%. {second}"),
        ("Analyst", "I expect full-year revenue to fall 20%."),
    )
    assert shifted.startswith(f"On FY2024 capital expenditure: “{second}”") and f"20 April 2024: “{first}”" in shifted
    assert unchanged == "Guided as before: FY2024 tax rate"


@pytest.mark.parametrize(
    ("before", "now", "paired"),
    [
        ("We expect full-year revenue of $4.4 billion.", "We expect full-year revenue of $4.9 billion.", False),
        ("We expect revenue of $4.4 billion this year.", "For 2025, we expect revenue of $4.9 billion.", False),
        ("We expect fourth-quarter revenue of $1.1 billion.", "For Q1, we expect revenue of $1.2 billion.", False),
        ("We expect revenue to grow 5% in 2024.", "Against 2024, we expect full-year revenue to grow 9%.", False),
        ("公司全年收入目标为44亿元。", "公司全年收入目标为49亿元。", False),
        ("We expect revenue of $4.7 billion next year.", "We expect full-year revenue of $4.9 billion.", True),
        ("We expect FY25 revenue of $4.7 billion.", "We expect revenue of $4.9 billion this year.", True),
        ("预计明年收入47亿元。", "预计2025年收入49亿元。", True),
    ],
)
def test_guidance_is_paired_across_a_year_end_only_where_it_is_for_one_period(library, before, now, paired):
    told(library, 10, (CFO, before), period=FiscalCalendar().period(2024, Part.Q3))
    (text,) = told(library, 2, (CFO, now), year=2025, period=FiscalCalendar().period(2024, Part.Q4))
    assert now in text and (before in text) is paired


def test_chinese_minutes_give_a_lowered_target_and_then_its_absence(library):
    first, second = "全年净利润目标为12亿元。", "2024年全年净利润预计不低于9亿元。"
    told(library, 4, (None, first), company=LANXI)
    (text,) = told(library, 8, (None, "问：全年净利润目标还是12亿元。请确认。"), (None, f"答：{second}"), company=LANXI)
    assert first in text and second in text and "请确认" not in text
    (text,) = told(library, 10, (None, "答：经营情况平稳。"), company=LANXI)
    assert "no figure was found this time" in text and second in text


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Brindlemoor to buy Valvex for $1.2 billion", "Valvex agrees to $1.2bn takeover by Brindlemoor", True),
        ("Brindlemoor chief executive steps down", "Brindlemoor says chief executive to step down in May", True),
        ("Brindlemoor raises full-year guidance", "Brindlemoor cuts full-year guidance", False),
        ("Brindlemoor wins $300 million order", "Brindlemoor wins $45 million order", False),
        ("Brindlemoor opens a foundry", "Brindlemoor names a chief executive", False),
        ("Brindlemoor中标3亿元水务订单", "3亿元水务大单落地，Brindlemoor中标", True),
    ],
)
def test_one_event_from_two_outlets_is_one_item_and_two_events_are_two(one, other, same):
    stories = (Source(title, title, Identity(Kind.NEWS, title=title), story=title) for title in (one, other))
    assert is_same_event(*stories, BRINDLE) is same


def test_tone_follows_negation_in_both_languages():
    headlines = (
        "Acme beats and raises",
        "Acme fails to win approval",
        "公司否认被立案",
        "净利润下滑",
        "Acme cutlery winter",
    )
    assert [tone_of(headline) for headline in headlines] == [1, -1, 1, -1, 0]


def test_growth_is_an_outlier_only_against_the_companys_own_record(alone):
    alone.watch("Brindlemoor")
    shelve(alone.library, "2021.pdf", ["Old."], [revenue(3_700_000_000, 2021)], year=2021)
    for year, value, unusual in ((2024, 4_500_000_000, False), (2025, 5_850_000_000, True)):
        shelve(alone.library, f"{year}.pdf", [f"In {year}."], [revenue(value, year)], year=year)
        assert ("Outlier: FY2025 revenue" in alone.digest().text()) is unusual
    assert "The median of earlier years is +7.1%" in alone.digest().text()


def test_what_touches_a_released_claim_leads_the_digest(alone):
    alone.watch("Brindlemoor")
    report = alone.release()
    news(alone, "Brindlemoor opens a foundry")
    news(alone, "Regulator questions how Brindlemoor books revenue")
    first, *others = alone.digest().parts[0].lines
    assert "Regulator" in first.text and report.id in first.notes[0] and first.research
    assert not any(line.notes for line in others)


def test_a_busy_day_still_reads_in_a_minute(alone):
    alone.watch("Brindlemoor")
    for number in range(1, 30):
        news(alone, f"Brindlemoor wins ${number} million order")
    digest = alone.digest(language="zh")
    assert [len(part.lines) for part in (*digest.parts, *digest.detail)] == [6, 29]
    assert digest.parts[0].lines[-1].text == "另有 25 项。"


def test_a_document_that_cannot_be_compared_does_not_cost_the_digest(alone, monkeypatch):
    alone.watch("Brindlemoor")
    news(alone, "Brindlemoor opens a foundry")
    monkeypatch.setattr(results, "moves", lambda *_: 1 / 0)
    text = alone.digest().text()
    assert "opens a foundry" in text and "brindlemoor-2023.pdf could not be compared" in text
