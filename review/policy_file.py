"""Read policy.yaml. A line that would have no effect is an error, since it may be a control that someone relies on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from finance.errors import BadInput
from review.policy import Policy, PolicySettings
from review.wording import say

POLICY_FILE, EVERYWHERE = "policy.yaml", "all"
_CONVERSATION = re.compile(r"([CG]|@[UW])(?=.*\d)[A-Z0-9]+")  # a channel, or a person's direct messages
_MISNAMED = re.compile(r"policy\.ya?ml(\.txt)?", re.IGNORECASE)
_KEYS = list(PolicySettings.model_fields)
_CUMULATIVE = ("restricted", "restricted_unknown")


class BrokenPolicy(BadInput):
    def __init__(self, place: str, fault: str) -> None:
        super().__init__(say("broken_policy", "en", place=place, fault=fault))


@dataclass(frozen=True)
class Section:
    place: str
    settings: dict[str, Any]
    listed_at: dict[str, str]


def policy_for(channel: str | None, firm: PolicySettings, folder: Path) -> Policy:
    """The file is read each time, so that a new restriction or reviewer counts at once."""
    sections = read_sections(folder)
    settings = {key: getattr(firm, key) for key in _KEYS}
    listed_at = dict.fromkeys(firm.restricted, "COUNTERSIGN_RESTRICTED")
    for section in (sections[name] for name in (EVERYWHERE, channel) if name in sections):
        settings |= section.settings | {key: (*settings[key], *section.settings.get(key, ())) for key in _CUMULATIVE}
        listed_at |= section.listed_at
    return Policy(**settings, needs_compliance=bool(settings["compliance"]), listed_at=listed_at)


def read_sections(folder: Path) -> dict[str, Section]:
    path = folder / POLICY_FILE
    if not path.exists():
        for misnamed in filter(_MISNAMED.fullmatch, (each.name for each in folder.iterdir())):
            raise BrokenPolicy(misnamed, f"The file must be called {POLICY_FILE}.")
        return {}
    try:
        # Nodes keep their lines, and their values as text: YAML would take the ticker 000651 for an octal number.
        root = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise BrokenPolicy(_place(error.problem_mark), f"This is not valid YAML ({error.problem}).") from error
    except yaml.YAMLError as error:
        raise BrokenPolicy(POLICY_FILE, "It cannot be read as text. Save it as UTF-8.") from error
    return {name: _section(name, place, body) for name, place, body in _entries(root)}


def _section(name: str, place: str, body: yaml.Node) -> Section:
    if name.lower() in _KEYS:
        raise BrokenPolicy(place, f"`{name}` is in no section. Indent it under `{EVERYWHERE}:` or a channel's id.")
    if name != EVERYWHERE and not _CONVERSATION.fullmatch(name):
        raise BrokenPolicy(place, f"`{name}` is not a section. Write `{EVERYWHERE}`, or an id such as C0123456789.")
    settings, listed_at = {}, {}
    for key, where, value in _entries(body):
        settings[key] = _setting(key, where, value)
        if key == "restricted":
            lines = {item.value: _place(item.start_mark) for item in _items(value)}
            listed_at = {company: lines.get(company, where) for company in settings[key]}
    return Section(place, settings, listed_at)


def _setting(key: str, place: str, node: yaml.Node) -> Any:
    if key not in _KEYS:
        choices = get_close_matches(key.lower(), _KEYS, n=1) or _KEYS
        raise BrokenPolicy(place, f"`{key}` is not a setting. Use {', '.join(f'`{each}`' for each in choices)}.")
    if _is_blank(node):
        raise BrokenPolicy(place, f"`{key}` has no value. Give one, or `[]` for an empty list, or remove the line.")
    for item in _items(node):
        if not isinstance(item, yaml.ScalarNode) or _is_blank(item):
            raise BrokenPolicy(_place(item.start_mark), f"`{key}` takes one value, or a list such as [A, B].")
    value = [item.value for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value
    try:
        return getattr(PolicySettings.model_validate({key: value}), key)
    except ValidationError as error:
        raise BrokenPolicy(place, f"The value of `{key}` cannot be used. {error.errors()[0]['msg']}.") from error


def _entries(node: yaml.Node | None) -> Iterator[tuple[str, str, yaml.Node]]:
    """The key, place and value of each entry of a mapping."""
    if node is None or _is_blank(node):
        return
    pairs = node.value if isinstance(node, yaml.MappingNode) else None
    if pairs is None or not all(isinstance(key, yaml.ScalarNode) for key, _ in pairs):
        raise BrokenPolicy(_place(node.start_mark), "Write `name: value`, with a space after the colon.")
    lines: dict[str, int] = {}
    for key, value in pairs:
        place = _place(key.start_mark)
        if key.value in lines:
            raise BrokenPolicy(place, f"`{key.value}` is already on line {lines[key.value]}. Join the two.")
        lines[key.value] = key.start_mark.line + 1
        yield key.value, place, value


def _items(node: yaml.Node) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node]


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.value.strip()


def _place(mark: yaml.Mark | None) -> str:
    return f"{POLICY_FILE}, line {mark.line + 1}" if mark else POLICY_FILE
