"""What a table's corner and caption say about its periods."""

from dataclasses import dataclass, field, replace

from finance.language import HAN
from finance.period_text import find_periods
from finance.periods import Part, Period, PeriodMention
from ingest.cues import content_words, says
from ingest.dating import Dating, said_in
from ingest.tables.captions import Caption
from ingest.tables.grid import Panel


@dataclass(slots=True)
class Dateline:
    mentions: list[PeriodMention] = field(default_factory=list)  # nearest first
    listed: list[PeriodMention] = field(default_factory=list)  # the dates of a caption that gives one for each year

    def complete(self, mention: PeriodMention, dating: Dating) -> Period | None:
        """A caption completes a header, but a stray date in it does not move a year off its end."""
        if day := self.day_in(mention, dating):
            return day
        period = dating.resolve(mention, *self.mentions[:1]) or dating.resolve(mention, *self.mentions)
        if period is None or mention.month:
            return period
        label = period.fiscal_year, period.part
        exact = filter(None, map(dating.resolve, self.listed))
        period = next((one for one in exact if (one.fiscal_year, one.part) == label), period)
        moved = period.part is Part.YEAR and period.fiscal_year != mention.year and not mention.split
        irregular = period.part in (Part.OTHER, Part.TRAILING_YEAR)
        is_stray = moved or irregular or (period.instant and dating.is_ahead(period))
        return (dating.resolve(mention) if is_stray else None) or period

    def day_in(self, mention: PeriodMention, dating: Dating) -> Period | None:
        """Under "as of September 30, 2023 and December 31, 2022", a bare "2023" is the first of those days."""
        is_bare = not (mention.month or mention.part or mention.months or mention.forecast or mention.split)
        if not is_bare or len({one.month for one in self.listed}) < 2:
            return None
        days = {day for one in self.listed if (day := dating.resolve(one))}
        alike = [day for day in days if day.fiscal_year == mention.year]
        return alike[0] if len(alike) == 1 and alike[0].instant and alike[0].part is not Part.OTHER else None


def dateline_of(panel: Panel, caption: Caption) -> Dateline:
    dateline = Dateline()
    for text in (panel.corner, *reversed(panel.banners), *filter(_dates, reversed(caption.titles)), caption.lead):
        said = said_in(text)
        # "The three and six months ended June 30" does not say which a column is.
        if said.mention is None or says("several_periods", text):
            continue
        if said.years < 2:
            dateline.mentions.append(said.mention)
            continue
        days = [one for one in find_periods(text) if one.day and one.year]
        dateline.listed += [replace(one.completed_by(said.mention), until=None) for one in days]
        day = said.mention.day if len({(one.month, one.day) for one in days}) < 2 else None
        dateline.mentions.append(replace(said.mention, year=None, day=day, month=day and said.mention.month))
    return dateline


def _dates(title: str) -> bool:
    """A day that merely occurs in a title, such as that of an earlier report, dates nothing."""
    said = said_in(title)
    is_alone = len(content_words(said.rest, "unit_note").split()) < 2 and not HAN.search(said.rest)
    return bool(said.mention and (not said.mention.instant or is_alone or says("dating", title)))
