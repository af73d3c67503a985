"""Turn the outbox's notices into posts."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache, partial

from bot.settings import SlackSettings
from bot.slack import asker_messages, assistant_pane, evidence, review_messages, watch
from bot.slack.blocks import Block, Message, actions, button, escape, image, simple
from bot.slack.client import connect
from bot.slack.content import mention
from bot.slack.poster import Poster, Thread
from bot.slack.wording import say
from bot.slack.workspace import DIRECT, SlackWorkspace
from finance.language import in_language
from review.drafts import Draft
from review.imprint import imprinted
from review.people import Person
from review.rendering import chart_file
from review.requests import Request
from review.sealing import version_id
from review.versions import Action, State, Version
from storage.outbox import Notice
from storage.tables.base import now
from workflows.intake import REVIEWED
from workflows.notices import News
from workflows.operations import ALERT
from workflows.records import answer_to, request_of, status_of, version_of
from workflows.reminders import REMINDER
from workflows.services import Services
from workflows.workbook import requests as workbooks

REPLY, UNDELIVERED, TRY_AGAIN = "reply", "undelivered", "try_again"
_LONG_WAIT = timedelta(minutes=1)


class Courier:
    def __init__(self, services: Services, workspace: SlackWorkspace, settings: SlackSettings) -> None:
        self._services, self._workspace = services, workspace
        self._client = connect(settings, patient=True)
        self._started = now()
        self._senders: dict[str, Callable[[Poster, Notice], None]] = {
            News.PROGRESS: self._progress,
            News.FILES_ADDED: self._files_added,
            News.ANSWERED: self._answered,
            News.HELD: self._held,
            News.IN_REVIEW: self._in_review,
            News.DECIDED: self._decided,
            review_messages.EVIDENCE: partial(evidence.send, services),
            REMINDER: self._reminder,
            ALERT: self._alert,
            **watch.senders(services),
            REPLY: self._reply,
            UNDELIVERED: self._undelivered,
        }

    def deliver(self, lane: str) -> None:
        self._services.outbox.drain(lane, self._send, self._report_refusal)

    def _send(self, notice: Notice) -> None:
        inherited = notice.created_at < max(self._started, now() - _LONG_WAIT)
        unsure_since = notice.created_at if inherited else None
        language = request_of(self._services, notice.subject).asked.language if notice.kind in set(News) else "en"
        has_outsiders = cache(partial(self._workspace.has_outsiders, since=notice.created_at))
        bot = self._workspace.identity["bot_id"]
        poster = Poster(self._client, self._services.outbox, bot, unsure_since, has_outsiders, language)
        self._senders[notice.kind](poster, notice)
        if poster.refused_files:
            raise poster.refused_files[0]

    def _progress(self, poster: Poster, notice: Notice) -> None:
        standing = status_of(self._services, notice.subject)
        if channel := standing.request.asked.channel:
            key, where = _status_place(poster, standing.request)
            poster.show(key, asker_messages.status(standing, diverted=where.channel != channel), where)

    def _files_added(self, poster: Poster, notice: Notice) -> None:
        request = request_of(self._services, notice.subject)
        shelf = self._services.shelf_for(request.asked)
        message = asker_messages.files_added(request, notice.details["files"], shelf)
        if request.asked.purpose in REVIEWED:
            poster.post(f"{request.id}:files", message, _askers_thread(poster, request))
        else:
            self._whisper(poster, request, "files", message)

    def _answered(self, poster: Poster, notice: Notice) -> None:
        request = request_of(self._services, notice.subject)
        try:
            if text := request.outcome.get("error") or "\n".join(request.outcome.get("told", ())):
                self._whisper(poster, request, "answer", simple(escape(text)))
            elif workbooks.WORKBOOK in request.outcome:
                self._workbook(poster, notice, request)
            elif draft := answer_to(self._services, request):
                self._answer(poster, request, draft)
        finally:
            assistant_pane.show_working(self._workspace.client, request.asked, False)

    def _answer(self, poster: Poster, request: Request, draft: Draft) -> None:
        """Slack cannot share a file with one person in a channel, so charts are uploaded to a direct message."""
        direct, message = DIRECT + request.asked.requester.id, asker_messages.answer(request, draft)
        if request.asked.channel == direct:
            self._whisper(poster, request, "answer", message)
            self._upload_charts(poster, request.id, request.id, draft, Thread(direct, request.asked.thread))
        else:
            images = self._upload_charts(poster, request.id, request.id, draft, Thread(direct))
            self._whisper(poster, request, "answer", message, images)

    def _workbook(self, poster: Poster, notice: Notice, request: Request) -> None:
        name, content, told = workbooks.file_for(self._services, request)
        if content:
            where = Thread(DIRECT + request.asked.requester.id)
            poster.upload(f"{request.id}:workbook", f"{request.id}-{name}", escape(name), content, where)
        if not poster.refused_files:
            self._whisper(poster, request, "answer", simple(escape(told)))
        if request.asked.purpose in REVIEWED:
            self._progress(poster, notice)

    def _held(self, poster: Poster, notice: Notice) -> None:
        version = version_of(self._services, notice.details["version"])
        requester, key = version.sealed.requester, f"{version.id}:held"
        if requester.in_slack:
            thread = poster.post(key, review_messages.draft(version), Thread(DIRECT + requester.id))
            poster.illustrate(key, review_messages.draft(version), self._upload(poster, key, version, thread))
            _post_edits(poster, key, version, thread, requester)
            poster.post(f"{version.id}:consent", review_messages.consent(version), Thread(thread.channel))

    def _in_review(self, poster: Poster, notice: Notice) -> None:
        request = request_of(self._services, notice.subject)
        version = version_of(self._services, notice.details["version"])
        if version.decisions:
            poster.update(f"{version.id}:consent", review_messages.consent(version))
        if not request.asked.review_channel:
            return
        root, key = f"{request.id}:review", f"{version.id}:review"
        earlier = (version_id(request.id, number) for number in range(version.sealed.number - 1, 0, -1))
        last_seen = next((seen for seen in earlier if poster.thread_of(f"{seen}:controls")), None)
        if not last_seen or not (thread := poster.thread_of(root)):
            thread = poster.post(root, review_messages.draft(version), Thread(request.asked.review_channel))
        else:
            previous = version_of(self._services, last_seen)
            poster.post(key, review_messages.draft(version), thread)
            poster.post(f"{key}:changes", review_messages.what_changed(previous, version), thread)
        images = self._upload(poster, key, version, thread)
        poster.illustrate(key if poster.thread_of(key) else root, review_messages.draft(version), images)
        _post_edits(poster, key, version, thread)
        poster.post(f"{key}:exceptions", review_messages.exceptions(version), thread)
        poster.post(f"{version.id}:controls", review_messages.controls(version), thread)
        if version.unseconded and version.sealed.requester.in_slack:
            direct = Thread(DIRECT + version.sealed.requester.id)
            _post_edits(poster, f"{key}:reworded", version, direct, version.sealed.requester)
            poster.post(f"{version.id}:consent", review_messages.consent(version), direct)

    def _decided(self, poster: Poster, notice: Notice) -> None:
        request = request_of(self._services, notice.subject)
        version = version_of(self._services, notice.details["version"])
        decision = version.decisions[notice.details["decision"]]
        key, line = f"{version.id}:{decision.log_number}", review_messages.decision_line(version, decision)
        poster.update(f"{version.id}:consent", review_messages.consent(version))
        poster.update(f"{version.id}:controls", review_messages.controls(version))
        if version.state is State.RELEASED and decision == version.decisions[-1]:
            self._release(poster, request, version)
        elif decision.action is Action.REJECT and request.asked.channel:
            told = simple(f"{mention(request.asked.requester)} {line}")
            poster.post(key, told, _askers_thread(poster, request))
        elif decision.action is Action.WITHDRAW and (thread := poster.thread_of(f"{version.id}:release")):
            poster.update(f"{version.id}:release", review_messages.release(version))
            poster.post(key, simple(line), thread)

    def _release(self, poster: Poster, request: Request, version: Version) -> None:
        """Post a released report where it was asked for or, if that was the command line, in its review thread."""
        key = f"{version.id}:release"
        if request.asked.channel:
            where = Thread(_status_place(poster, request)[1].channel)
        else:
            where = poster.thread_of(f"{request.id}:review") or Thread(request.asked.review_channel or "")
        message = review_messages.release(version)
        poster.illustrate(key, message, self._upload(poster, key, version, poster.post(key, message, where)))

    def _reminder(self, poster: Poster, notice: Notice) -> None:
        version, details = version_of(self._services, notice.details["version"]), notice.details
        if version.state is State.IN_REVIEW and (thread := poster.thread_of(f"{notice.lane}:review")):
            who = " ".join(f"<@{escape(user)}>" for user in details["reviewers"])
            text = say("reminder", version.sealed.draft.language, who=who, id=version.id, hours=details["hours"])
            poster.post(f"{notice.subject}:reminder", simple(text), thread)

    def _alert(self, poster: Poster, notice: Notice) -> None:
        alert = simple(f":rotating_light: {escape(notice.details['text'])}")
        poster.post_openly(f"{ALERT}:{notice.subject}", alert, Thread(notice.details["channel"]))

    def _reply(self, poster: Poster, notice: Notice) -> None:
        details = notice.details
        poster.whisper(
            notice.lane, simple(details["text"]), Thread(details["channel"], details["thread"]), notice.subject
        )

    def _undelivered(self, poster: Poster, notice: Notice) -> None:
        request, details = request_of(self._services, notice.subject), notice.details
        text = say("undelivered", request.asked.language, id=request.id, why=escape(details["why"]))
        retry = button(say("try_again", request.asked.language), TRY_AGAIN, request.id)
        poster.post(f"undelivered:{notice.id}", simple(text, actions(retry)), Thread(DIRECT + details["user"]))

    def _report_refusal(self, notice: Notice, why: str) -> list[Notice]:
        if notice.kind not in set(News) - {News.PROGRESS}:
            return []
        standing = status_of(self._services, notice.subject)
        requester = standing.request.asked.requester
        why = in_language(why, standing.request.asked.language)
        approvals = standing.version.approvals if standing.version else []
        users = [
            *([requester.id] if requester.in_slack else []),
            *(approval.person for approval in approvals if requester.in_slack or approval.via == "slack"),
        ]
        return [Notice(notice.lane, UNDELIVERED, notice.subject, {"user": user, "why": why}) for user in users]

    def _upload(self, poster: Poster, key: str, version: Version, thread: Thread) -> list[Block]:
        """Upload a version's charts and full text. Returns blocks that show the charts."""
        draft, name = version.sealed.draft, f"{version.id}-{key.rpartition(':')[2]}"
        images = self._upload_charts(poster, key, name, draft, thread)
        title = say("full_text", draft.language, id=version.id)
        poster.upload(f"{key}:text", f"{name}.md", title, imprinted(version).encode(), thread)
        return images

    def _upload_charts(self, poster: Poster, key: str, name: str, draft: Draft, where: Thread) -> list[Block]:
        images = []
        for chart in draft.charts:
            png = self._services.library.files.read(chart.png)
            poster.upload(f"{key}:{chart.png}", f"{name}-{chart_file(chart)}", escape(chart.title), png, where)
            if (post := self._services.outbox.post(f"{key}:{chart.png}")) and post.reference:
                images.append(image(post.reference, chart.title))
        return images

    def _whisper(
        self, poster: Poster, request: Request, part: str, message: Message, images: Sequence[Block] = ()
    ) -> None:
        asked = request.asked
        channel = asked.channel or DIRECT + asked.requester.id
        # Slack never shows an ephemeral message in a thread that has no replies yet.
        where = Thread(channel, None if asked.top_level and not channel.startswith(DIRECT) else asked.thread)
        poster.whisper(f"{request.id}:{part}", message, where, asked.requester.id, images)


def _post_edits(poster: Poster, key: str, version: Version, where: Thread, reader: Person | None = None) -> None:
    if (message := review_messages.edits(version, reader)).blocks:
        poster.post(f"{key}:edits", message, where)


def _status_place(poster: Poster, request: Request) -> tuple[str, Thread]:
    """The status message's key and place: where it was asked, unless a guest or an outsider could read it there."""
    asked = request.asked
    if asked.channel and not poster.has_outsiders(asked.channel):
        return f"{request.id}:status", Thread(asked.channel, asked.thread)
    return f"{request.id}:status:direct", Thread(DIRECT + asked.requester.id)


def _askers_thread(poster: Poster, request: Request) -> Thread:
    key, where = _status_place(poster, request)
    return where if where.ts else poster.thread_of(key) or where
