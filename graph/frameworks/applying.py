"""Apply the framework that a request calls for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial

from finance.language import Catalogue
from finance.printing import show_date, show_period
from finance.sources import EARNINGS_MATERIAL, Kind
from graph.frameworks.catalogue import INDUSTRY, LAST, Call, called_for, frameworks_of
from graph.frameworks.industry import industry_of
from graph.frameworks.questions import tasks_for
from graph.frameworks.schema import Changes, Figures, Framework, Question, Results
from graph.frameworks.subject import Subject, latest, subject_of
from graph.outlining.memory import background, last_report
from graph.outlining.plain import shelf_for, tasks_of
from graph.plan import Plan
from graph.planner import plan
from graph.quoting.phrasing import any_of, without
from graph.runs import Brief
from graph.tasks import Outline
from graph.writing.template import template_of
from graph.writing.wording import listed, say, set_off
from language.followups import standing_alone
from language.parser import parse_request
from language.parses import Ask, Parse
from query import Gap, Lack, Query, find
from storage.search.terms import terms
from storage.shelf import Shelf

_say = Catalogue("graph.frameworks", "wording.yaml")
_LONGEST = 1000  # characters in which a trigger is looked for
_BEHIND = timedelta(days=75)  # a monthly reading is always some weeks behind prices


def apply_framework(brief: Brief, shelf: Shelf) -> tuple[Plan, Outline] | None:
    """None if the request calls for no framework that suits its subject."""
    frameworks = frameworks_of(shelf)
    question = standing_alone(brief.question[:_LONGEST], brief.earlier, shelf)
    whole = parse_request(question, shelf)
    calls = called_for(question, frameworks)
    asks_nothing = brief.report and whole.companies and not (whole.measures or whole.says("market", "why"))
    if (whole.says("report") or asks_nothing) and not whole.keys:
        key = (
            "peer_comparison"
            if len(whole.companies) > 1
            else "earnings_review"
            if whole.periods
            else "company_deep_dive"
        )
        calls.append(Call(key, frameworks[key], question, question))
    for call in calls:
        framework, is_own = call.framework, partial(_names_more, call=call)
        parse = replace(whole, asks=tuple(filter(is_own, whole.asks)))
        if _is_coincidence(call, parse, brief.report):
            continue
        # "2025年三季报" here names the period under review, and does not rule out the other sources.
        planned = plan(brief, shelf, is_own).model_copy(update={"sources": ()})
        within = shelf_for(planned, shelf)
        subject = None if planned.choices else subject_of(framework, planned, parse, within)
        if subject:
            last = last_report(brief.released, subject.companies, within)
            subject = replace(_with_added_years(subject, call, brief), asked=call.asked, rest=call.rest, last=last)
            outline = _outline(call, planned, subject, frameworks)
            if any(task.needs for task in outline.tasks) or framework.subject != "topic":
                return planned, outline
    return None


def _names_more(ask: Ask, call: Call) -> bool:
    """Whether the ask names something other than the framework's triggers and topics."""
    topics = (topic for question in call.framework.questions for topic in question.topics)
    rest = without(any_of((*call.framework.allows, *topics), whole=True), call.rest)
    return not ask.measure or ask.measure.exact or not set(terms(ask.measure.words)).isdisjoint(terms(rest))


def _with_added_years(subject: Subject, call: Call, brief: Brief) -> Subject:
    """A reviewer's "add 2018" lengthens the trends of a report on the latest period, and does not move it back."""
    comments = [parse_request(comment, subject.shelf) for comment in brief.comments]
    adds = any(one.periods and not one.says("instead", "remove") for one in comments)
    if not adds or subject.parse.periods or call.framework.subject not in ("company", "companies"):
        return subject
    newest = latest(subject.companies, subject.shelf, subject.period.months if subject.period else None)
    periods = {period.key: period for period in (*subject.periods, *newest)}
    return replace(subject, periods=tuple(sorted(periods.values(), key=lambda period: period.end)))


def _is_coincidence(call: Call, parse: Parse, report: bool) -> bool:
    """Whether the request names something of its own, and only happens to have the framework's words."""
    framework, prices = call.framework, parse.says("market")
    others = [one.words for one in parse.measures if not one.key]
    if not framework.triggers:
        narrowed = any(ask.says("figure") and ask.measure for ask in parse.asks) and not report
        return bool(others or prices or narrowed or (parse.keys and framework.named_metrics == "yield"))
    if framework.named_metrics == "narrow" or (framework.named_metrics == "add" and report):
        return False
    if parse.keys or (prices and framework.subject in ("company", "companies")):
        return True
    topics = any_of(tuple(topic for question in framework.questions for topic in question.topics))
    figures = [ask.measure.words for ask in parse.asks if ask.measure and ask.says("figure")]
    return not all(map(topics.search, others if framework.subject == "companies" else figures))


def _outline(call: Call, planned: Plan, subject: Subject, frameworks: Mapping[str, Framework]) -> Outline:
    language, shelf = subject.language, subject.shelf
    applied = [call.framework]
    for framework in applied:  # It grows by what each includes.
        applied += [one for one in _included(framework, subject, frameworks) if one not in applied]
    subject = replace(subject, without=tuple(metric for framework in applied for metric in framework.without))
    questions: list[Question] = [
        _unasked(question) if one.recognised_by and one is not call.framework else question
        for one in applied
        for question in one.questions
    ]
    if obstacle := _unreported(call.framework, subject) or _incomparable(call.framework, subject):
        return Outline(language=language, framework=call.key, missing=(obstacle,))
    said = call.rest if call.framework.triggers else call.asked
    on_topic: list[Question] = [
        question for question in call.framework.questions if any_of(question.topics).search(said)
    ]
    questions = on_topic or [question for question in questions if not question.alone]
    parts = template_of(shelf).parts
    tasks = [task for question in questions if question.section in parts for task in tasks_for(question, subject)]

    # What the request or a reviewer names besides is done too.
    if call.framework.named_metrics != "narrow" or not subject.parse.keys:
        markets = () if call.framework.subject in ("instruments", "macro") else planned.markets
        tasks += tasks_of(planned.model_copy(update={"markets": markets, "searches": ()}), True, shelf)

    strangers = any(not mention.candidates for mention in subject.parse.companies)
    missing = [gap.text for gap in planned.gaps if gap.lack is Lack.COMPANY and strangers]
    if subject.last is None and any(isinstance(question, Changes) for question in questions):
        missing.append(say("no_earlier_report", language))
    missing += _lacking(call.framework, subject)
    notes = [
        say("holds_when", language, condition=one(language)) for framework in applied for one in framework.holds_when
    ]
    if subject.period and not planned.periods and any(isinstance(one, Results | Figures) for one in questions):
        companies = listed((company.called(language) for company in subject.companies), language)
        notes.insert(
            0, say("latest_period", language, period=show_period(subject.period, language), companies=companies)
        )
    return Outline(
        language=language,
        tasks=tuple(tasks),
        title=_title(call.framework, subject),
        framework=call.key,
        missing=tuple(missing),
        notes=tuple(notes),
        background=background(subject.last, language),
    )


def _unasked(question: Question) -> Question:
    """An industry that nobody asked for may fit loosely. The lack of its measures is no gap, and it adds no chart."""
    return question.model_copy(update={"optional": True} | ({"chart": None} if isinstance(question, Figures) else {}))


def _lacking(framework: Framework, subject: Subject) -> Iterator[str]:
    """What limits a comparison: a paper known only from its commentators, or a series that stops before the others."""
    language = subject.language
    if framework.subject == "topic" and len(subject.periods) > 1:
        for period in subject.periods:
            if not subject.sources((Kind.POLICY,), "period", None, period):
                yield say("second_hand", language, period=show_period(period, language, dates=False))
    days = subject.last_days() if framework.subject in ("macro", "instruments") and not subject.periods else {}
    if days and max(days.values()) - min(days.values()) > _BEHIND:
        first = min(days, key=days.__getitem__)
        yield say("ends_early", language, name=first.called(language), day=show_date(days[first], language))


def _unreported(framework: Framework, subject: Subject) -> str | None:
    """Other years' figures must not pass for an analysis of a period that is not stored."""
    reads_figures = any(isinstance(question, Results | Figures) for question in framework.questions)
    if (
        framework.subject != "company"
        or not reads_figures
        or subject.sources(EARNINGS_MATERIAL, "period", subject.company, subject.period)
    ):
        return None
    found = find(
        Query(company=subject.company, metric="revenue", period=subject.period), subject.shelf, subject.language
    )
    return found.text if isinstance(found, Gap) else None


def _incomparable(framework: Framework, subject: Subject) -> str | None:
    """Refuse to compare companies that have no reported period in common."""
    if framework.subject != "companies" or subject.periods:
        return None
    language = subject.language
    own = [
        _say("whose_period", language, company=one.called(language), period=show_period(period, language, dates=False))
        for one in subject.companies
        for period in latest([one], subject.shelf)
    ]
    return _say("no_shared_period", language, latest=listed(own, language)) if own else None


def _included(framework: Framework, subject: Subject, frameworks: Mapping[str, Framework]) -> Iterator[Framework]:
    for key in framework.includes:
        if key == INDUSTRY:
            yield from filter(None, [industry_of(subject, frameworks)])
        elif key == LAST:
            calls = called_for(subject.last.draft.question, frameworks) if subject.last else []
            earlier = [
                call.framework
                for call in calls
                if call.framework is not framework and call.framework.subject == framework.subject
            ]
            yield earlier[0] if earlier else frameworks["earnings_review"]
        else:
            yield frameworks[key]


def _title(framework: Framework, subject: Subject) -> str:
    language = subject.language
    names = [company.called(language) for company in subject.companies]
    periods = subject.periods[-1:] if framework.subject in ("company", "companies") else subject.periods
    labels = [show_period(period, language, dates=not period.start) for period in periods]
    span = say("span", language, first=labels[0], last=labels[-1]) if len(labels) > 1 else "".join(labels)
    title = framework.title(language, company=set_off(listed(names, language), language) if names else "", period=span)
    return title.replace("（）", "").strip(" ,:：")
