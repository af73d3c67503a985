"""What stands around a version's text wherever it is shown: its state, its approvers and its seal."""

from review.markdown import escape
from review.versions import Action, State, Version
from review.wording import say


def banner(version: Version) -> str:
    language, last = version.sealed.draft.language, version.decisions[-1] if version.decisions else None
    if last and last.action is Action.WITHDRAW:
        return say("withdrawn_banner", language, name=last.name, when=last.at, reason=last.reason)
    if last and version.state is State.RELEASED:
        approvers = ", ".join(approval.name for approval in version.approvals)
        requester = version.sealed.requester.name
        return say("release_banner", language, id=version.id, requester=requester, approvers=approvers, when=last.at)
    return say("draft_banner", language, id=version.id, state=say(f"state_{version.state}", language))


def seal_line(version: Version) -> str:
    """A release carries the head of the log, so that every copy of it is a witness to the log."""
    if not version.approvals:
        return ""
    last, language = version.approvals[-1], version.sealed.draft.language
    return say("seal_line", language, digest=version.digest, number=last.log_number, hash=last.log_hash)


def imprinted(version: Version) -> str:
    """The sealed Markdown, unchanged, between its banner and its seal."""
    return f"> {escape(banner(version))}\n\n{version.sealed.text}\n{seal_line(version)}".rstrip() + "\n"
