"""The banner above a version's text, with its state and approvers, and the seal line below it."""

from review.markdown import escape, markdown
from review.versions import Action, State, Version
from review.wording import say


def banner(version: Version) -> str:
    return " ".join([_state(version), *warnings(version)])


def warnings(version: Version) -> list[str]:
    return [say("background_withdrawn", version.sealed.language, id=id) for id in version.withdrawn_background]


def seal_line(version: Version) -> str:
    """A release prints the log's latest hash, so that any copy of it can show that the log was rewritten."""
    if not version.approvals:
        return ""
    last, language = version.approvals[-1], version.sealed.draft.language
    return say("seal_line", language, digest=version.digest, number=last.log_number, hash=last.log_hash)


def imprinted(version: Version, *, as_sealed: bool = False) -> str:
    """The Markdown between its banner and its seal. Only a bundle keeps what it quotes from a withdrawn report."""
    sealed = version.sealed
    text = sealed.text if as_sealed or not version.withdrawn_background else markdown(version.shown, sealed.disclosure)
    return f"> {escape(banner(version))}\n\n{text}\n{seal_line(version)}".rstrip() + "\n"


def _state(version: Version) -> str:
    language, last = version.sealed.language, version.decisions[-1] if version.decisions else None
    if last and last.action is Action.WITHDRAW:
        return say("withdrawn_banner", language, name=last.name, when=last.at, reason=last.reason)
    if last and version.state is State.RELEASED:
        approvers = ", ".join(dict.fromkeys(approval.name for approval in version.approvals))
        requester = version.sealed.requester.name
        return say("release_banner", language, id=version.id, requester=requester, approvers=approvers, when=last.at)
    return say("draft_banner", language, id=version.id, state=say(f"state_{version.state}", language))
