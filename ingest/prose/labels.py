"""Say in a sentence's own words what each of its figures is.

In "we received cash of $321 million for a note and proceeds of $98 million from a sale", the words between the figures
are divided at the "and": those before it describe the first, and those after it are the subject of the second.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from finance.facts import Aspect
from finance.quantities import Dimension
from ingest.cues import cue, says, without
from ingest.prose.figures import MASK, Figure, last_clause, things_of

_COUNTED = re.compile(r"\s*([^\W\d][^\s,;:()，。；、（）]*(?: [^\s,;:()]+){0,4})")
_DATED = re.compile(rf"\s(?:(?:in|during|for|at|on|as of|both|each of|the|end of|and)\s)*{MASK}[{MASK}, ]*(?<={MASK})")
_COMPARATIVE = re.compile(rf"^ ?\([^()]*{MASK}[^()]*\)")
_LONGEST = 160


@dataclass(frozen=True, slots=True)
class Label:
    name: str = ""
    about: str = ""  # what narrows it down, after the figure: "related to the Ohio plant"
    whole: str = ""  # what it is said to be a part or a cause of: "Cost of sales includes"
    is_part: bool = False  # of that, or of something in the clause before
    verb: str = ""  # of which it is the object, and the next figure may be too
    is_object: bool = False
    end: int = 0  # of the words after the figure that it has used

    @property
    def context(self) -> str:
        return " ".join(filter(None, (self.whole, self.about)))


def labels_of(figures: Sequence[Figure], masked: str) -> list[Label]:
    """One for each figure. Those of a list share the words before its first and after its last."""
    runs: list[list[Figure]] = []
    for figure in figures:
        if figure.continues_list and figure.quantity.unit == runs[-1][-1].quantity.unit:
            runs[-1].append(figure)
        else:
            runs.append([figure])
    labels: list[Label] = []
    for run, following in zip(runs, (*runs[1:], None), strict=False):
        after = masked[run[-1].end : following[0].start if following else None]
        label = _label(run[0], labels[-1] if labels else Label(), masked, run[-1].end, after, following is None)
        labels += _each_of(run, label, masked)
    labels = [_told_apart(figure, label, figures, labels) for figure, label in zip(figures, labels, strict=True)]
    return [label if label.name else _by_what_follows(one, masked) for one, label in zip(figures, labels, strict=True)]


def _by_what_follows(figure: Figure, text: str) -> Label:
    """An amount that opens its sentence: "$5 million was outstanding under the facility"."""
    if figure.quantity.unit.dimension is Dimension.NUMBER:
        return Label()
    words = _undated(cue("other_figures").sub(" ", text[figure.end :]))
    return Label(trimmed(words[:_LONGEST].rpartition(" ")[0] if len(words) > _LONGEST else words), is_part=True)


def _each_of(run: list[Figure], label: Label, text: str) -> list[Label]:
    """Figures that share a period are of several things, and each is named for its own where that is clear."""
    if len(run) < 2 or run[-1].constant_currency or not run[0].periods or run[0].periods != run[1].periods:
        return [label] * len(run)
    things = things_of(run, text)
    listed = re.compile(",? (?:and )?".join(map(re.escape, things)))
    names = [
        listed.sub(thing, label.name) if listed.search(label.name) else f"{label.name} {thing}" for thing in things
    ]
    about = "" if any(thing in label.about for thing in things) else label.about
    return [replace(label, name=name.strip(), about=about, is_part=True) for name in names or [label.name] * len(run)]


def trimmed(words: str, *leads: str) -> str:
    """Without the words that only link a subject to its figure, and without those cues at its start."""
    words = " ".join(words.split())
    while found := _edges(leads or ("linking",)).search(words):
        words = words[: found.start()] + words[found.end() :]
    return words


@cache
def _edges(leads: tuple[str, ...]) -> re.Pattern[str]:
    marks, lead = r"[\s,.。/、“”\"+-]", "|".join(cue(name).pattern for name in leads)
    return re.compile(rf"^(?:{marks}|[)）]|{lead})|(?:{marks}|[(（]|{cue('linking').pattern})$", re.I | re.A)


def _label(figure: Figure, earlier: Label, text: str, end: int, after: str, is_last: bool) -> Label:
    lead = text[earlier.end : figure.start]
    clause = _subject_clause(lead, text[: figure.start])
    whole = cue("whole_of").match(clause)
    subject = trimmed(
        without(clause[whole.end() if whole else 0 :], "verdict", "negative", "rise", "fall", "earlier_value"),
        "linking",
        "agent",
    )
    label = Label(subject, verb=subject, end=end)
    if whole:
        label = replace(label, whole=trimmed(whole["whole"], "linking", "agent"), is_part=True)
    carries_on = not (subject or whole) and bool(earlier.end) and not says("takes_object", clause)
    is_next = carries_on and earlier.is_object and says("next_object", lead.replace(MASK, ""))
    if figure.quantity.unit.dimension is Dimension.NUMBER:
        label = _counted(figure, label, earlier, after, is_next)
    elif figure.aspect is Aspect.LEVEL and not figure.compared:
        tail = _tail(after, is_last)
        label = replace(earlier if is_next else label, end=end + len(tail))
        label = _with_tail(label, figure, tail, clause, is_next or not (subject or carries_on))
    elif (moved := cue("moved_thing").match(after)) and not subject:  # "a 27% decrease in shipments"
        tail = _tail(after, is_last)
        label = replace(_as_object(label, _undated(tail[moved.end() :])), end=end + len(tail))
    if not (label.name or label.is_part or figure.quantity.unit.dimension is Dimension.NUMBER):
        label = _inherited(label, earlier, lead, text[end:])
    if earlier.name and says("share_of_earlier", label.name):
        label = replace(label, name=f"{earlier.name} {label.name}")
    if (sequential := cue("sequential").search(clause)) and sequential[0] not in label.name:
        label = replace(label, name=f"{label.name} {sequential[0]}")
    if len(label.name) > _LONGEST:
        label = replace(label, name=label.name[-_LONGEST:].partition(" ")[2] or label.name[-_LONGEST:])
    return label


def _subject_clause(lead: str, before: str) -> str:
    """In "Revenue, which includes services, was", the aside stands between the subject and its verb."""
    clause = last_clause(lead)
    if says("verb_first", clause) and (aside := cue("aside_clause").search(before)):
        main = last_clause(before[: aside.start()])
        return f"{main} {clause}" if not any(map(str.isdigit, main)) else clause
    return clause


def _tail(after: str, is_last: bool) -> str:
    """The words after a figure that are its own, and not the next one's subject."""
    if after.startswith((" (", "(", "（")):
        return ""
    ends = [found.start() for name in ("clause_break", "description_end") if (found := cue(name).search(after))]
    if ends or is_last:
        tail = after[: min(ends, default=None)]
    else:
        joints = [*cue("conjunction").finditer(after)] or [*cue("complement").finditer(after)]
        tail = after[: joints[-1].start()] if joints else ""
    return "" if any(letter > "⺀" for letter in tail) else tail  # Chinese says what a figure is before it


def _undated(words: str) -> str:
    return " ".join(_DATED.sub("", words).replace(MASK, "").split())


def _with_tail(label: Label, figure: Figure, tail: str, clause: str, needs_noun: bool) -> Label:
    tail = _undated(tail)
    if figure.quantity.unit.dimension is Dimension.SHARES and tail.startswith("of "):
        tail = f"shares {tail}"
    narrows = bool(cue("complement").match(f" {tail} "))
    if (
        needs_noun
        or says("takes_object", clause)
        or (says("apposed", clause) and (not narrows or tail.startswith("in ")))
    ):
        return _as_object(label, tail)
    is_its_own = narrows or not label.name or tail.startswith(("of ", "shares of "))
    return replace(label, about=_phrase(tail)) if is_its_own else label


def _as_object(label: Label, tail: str) -> Label:
    """ "Recognized a $2 billion gain on the sale" is named by the noun after the figure, as far as its complement."""
    joint = next((found for found in cue("complement").finditer(tail) if trimmed(tail[: found.start()])), None)
    has_noun = joint and (tail.startswith("in ") or not cue("complement").match(f" {tail}"))
    noun, about = (tail[: joint.start()], tail[joint.start() :]) if joint and has_noun else (tail, "")
    name = f"{label.verb} {trimmed(noun)}".strip()
    return replace(label, name=name, about=_phrase(about), is_object=bool(trimmed(noun)))


def _phrase(words: str) -> str:
    """The words without linking words at their end, keeping an opening preposition."""
    kept = trimmed(words)
    return words[: words.index(kept) + len(kept)].strip() if kept else ""


def _counted(figure: Figure, label: Label, earlier: Label, after: str, is_next: bool) -> Label:
    """Label a count by the noun after it. With no noun, leave it unlabelled unless it is written as an amount."""
    after = _COMPARATIVE.sub(lambda found: " " * len(found[0]), after)
    following = _COUNTED.match(after)
    said = cue("noun_end").split(following[1].partition(MASK)[0])[0] if following else ""
    if following and (noun := trimmed(said)):
        end = following.start(1) + len(said)
        further = cue("after_noun").match(after, end)
        verb = label.verb or (earlier.verb if is_next or not noun.isascii() else "")
        name = f"{verb} {noun}{further[0].rstrip(' .') if further else ''}".strip()
        return replace(label, name=name, verb=verb, is_object=True, end=label.end + (further.end() if further else end))
    if figure.compared and earlier.is_object:
        return replace(earlier, end=label.end)
    is_amount = figure.quantity.step != 1 or "," in figure.quantity.as_printed
    return label if is_amount else replace(label, name="")


def _inherited(label: Label, earlier: Label, lead: str, rest: str) -> Label:
    """Give a figure with no words of its own the label before it, as in "$5 billion, up 8%"."""
    if not earlier.end:
        return replace(label, name=trimmed(lead.replace(MASK, ""), "linking", "agent"))
    if says("part_of_earlier", lead) and not label.about:
        return label
    about = "after-tax" if says("after_tax", rest) else label.about or earlier.about
    return replace(earlier, about=about, is_object=False, end=label.end)


def _told_apart(figure: Figure, label: Label, figures: Sequence[Figure], labels: Sequence[Label]) -> Label:
    """In "gains of $250 million on A and $225 million on B", neither is simply the gains."""
    twins = (other for one, other in zip(figures, labels, strict=True) if one.quantity.unit == figure.quantity.unit)
    if label.name and any(other.name == label.name and other.about != label.about for other in twins):
        return replace(label, name=f"{label.name} {label.about[:_LONGEST]}".strip(), about="")
    return label
