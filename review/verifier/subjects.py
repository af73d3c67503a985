"""What a number is a number of: a metric, and the words that narrow it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from finance.language import HAN
from review.reading import MetricMention, Word
from review.verifier.marks import KNOWLEDGE, Mark, Token, any_has, has, kinds_of, phrases
from review.verifier.zones import DIRECTIONS, PACES, clauses_of, is_naming
from storage.companies import CompanyMention

_MEASURES = {"adjusted", "statutory", "constant_currency"}
_MANNERS = {*_MEASURES, "parent", "first_reported", "restated", "margin"}
_PREPOSITIONS = ("in", "of", "from", "on")
_VERB_ENDINGS = ("ed", "ly")
_NUMBER_NEXT = re.compile(r"[ 了]?[A-Z]{0,3}[$£€¥]?\d")
_ARTICLE_NEXT = re.compile(r" (?:the|an?|its|their) ")
_LOSS = phrases([*KNOWLEDGE["marks"]["loss"], *KNOWLEDGE["names_of_losses"]])
_GAIN = phrases(KNOWLEDGE["names_of_gains"])
COST = phrases(KNOWLEDGE["names_of_costs"])
RESULT = phrases(KNOWLEDGE["names_of_results"])


@dataclass(frozen=True, slots=True)
class Subject:
    keys: tuple[str, ...] = ()  # several are to be added up
    firm: tuple[str, ...] = ()  # words that the fact must account for
    soft: tuple[str, ...] = ()  # words that may narrow it, or may be mere prose
    addends: tuple[str, ...] = ()  # the firm words on each side of an "and", which may name two parts
    carried: tuple[str, ...] = ()  # words of the clause before, which may still apply
    manners: frozenset[str] = frozenset()
    label: str = ""  # all of its own naming words, for a row that the vocabulary does not know
    loss: bool = False
    implied: bool = False  # only a verb or a bare "profit" names it
    odd: bool = False  # an unknown word may alter it: "wrote off $2bn of goodwill" gives no balance

    def __bool__(self) -> bool:
        return bool(self.keys or self.firm or "margin" in self.manners)

    def after(self, earlier: "Subject", afresh: bool) -> "Subject":
        """With what it leaves to be understood from an earlier one."""
        if self.implied and not self.firm and self.keys == ("net_income",) and any(map(_is_result, earlier.keys)):
            return replace(earlier, loss=self.loss)  # "an operating loss of $5m, against a profit of $3m"
        if not self:
            dropped = _MEASURES if self.manners & _MEASURES else {"constant_currency"}
            manners, loss = earlier.manners - dropped | self.manners, self.loss or earlier.loss
            return replace(earlier, soft=earlier.soft + self.soft, manners=manners, loss=loss)
        # "Cloud revenue was $5bn and its margin 30%" may still be about the cloud.
        carries = earlier.keys and not (afresh or self.firm or self.keys == earlier.keys)
        subject = replace(self, carried=earlier.firm + earlier.carried) if carries else self
        if self.keys:
            return subject
        if "margin" in self.manners:
            return replace(subject, keys=tuple(filter(None, map(KNOWLEDGE["margins"].get, earlier.keys))))
        return replace(subject, keys=earlier.keys)


def subject_of(near: Sequence[Token], after: Sequence[Token], far: Sequence[Token], text: str) -> Subject:
    """The metric is sought before the number, after it, in the verb, and last in the clauses that lead up to it."""
    near = _without_agent(near, text)
    own = [*near, *after]
    implied = [token.implies for token in own if isinstance(token, Mark) and token.implies]
    paid = bool(implied) or any_has(own, "spending")
    home = next((part for part in (near, after) if _metrics(part, paid)), [] if implied else _last_named(far))
    heads = _heads(_metrics(home, paid), home, first=home is after)
    opening = _opening(far, home)
    words = [
        (token, part is home or isinstance(token, Word))
        for part in (opening, near, after)
        for token in part
        if is_naming(token)
    ]
    words = [
        (token, may)
        for token, may in words
        if token not in heads and not _is_cash(token) and not _repeats(token, heads)
    ]
    verbs = near if home is after else []
    aside = [] if opening is home else opening
    row = [*opening, *own]
    trailing = [token for token, _ in words if _trails(token, heads, own if home is near else list(home), text)]
    firm = [
        token
        for token, may in words
        if may and token not in trailing and _is_firm(token, row, text, token in aside, token in verbs)
    ]
    soft = [token for token, _ in words if token not in firm]
    label = [token for token in row if token in (*firm, *heads, *trailing) or has(token, "loss", "gain", "margin")]
    keys = [head.key for head in heads] or implied[:1]
    for verb in kinds_of(own) & KNOWLEDGE["beside"].keys():
        keys = [KNOWLEDGE["beside"][verb].get(key, key) for key in keys]
    drained = any_has(own, "spending") and any(key.endswith("ing_cash_flow") for key in keys)  # "used in investing"
    return Subject(
        keys=tuple(dict.fromkeys(keys)),
        firm=tuple(text[token.start : token.end] for token in firm),
        soft=tuple(text[token.start : token.end] for token in soft),
        addends=_addends(firm, row, text),
        manners=kinds_of(row) & (_MANNERS | KNOWLEDGE["between_two"].keys() if len(heads) == 2 else _MANNERS),
        label=_label(label, row, text) if firm or trailing else "",
        loss=drained or any_has(own, "loss") or any(is_loss(text[head.start : head.end]) for head in heads),
        implied=all(text[head.start : head.end] in KNOWLEDGE["implies"].get(head.key, ()) for head in heads),
        odd=any(token in verbs for token in soft) or any(_may_alter(word, near, heads[-1], text) for word in trailing),
    )


def is_loss(name: str) -> bool:
    """ "Net loss" is, and "net income (loss)" is not."""
    return bool(_LOSS.search(name)) and not RESULT.search(name)


def is_gain(name: str) -> bool:
    return bool(_GAIN.search(name)) and not _LOSS.search(name)


def _without_agent(near: Sequence[Token], text: str) -> Sequence[Token]:
    """In "Refranchising pulled Acme's revenue down", the revenue is all of Acme's."""
    for place, (verb, owner) in enumerate(pairwise(near)):
        acts = text.endswith("ed", 0, verb.end) and any_has(near, *DIRECTIONS)
        if acts and _is_owner(owner, text) and _metrics(near[place + 1 :]):
            return [one for one in near if one.start >= owner.start or not is_naming(one)]
    return near


def _addends(firm: list[Token], row: list[Token], text: str) -> tuple[str, ...]:
    joints = [one for one in row if firm and has(one, "and", "plus") and firm[0].start < one.start < firm[-1].start]
    if len(joints) != 1:
        return ()
    return text[firm[0].start : joints[0].start].strip(), text[joints[0].end : firm[-1].end].strip()


def _is_result(key: str) -> bool:
    return bool(RESULT.search(key)) or key.startswith("eps")


def _trails(token: Token, heads: Sequence[MetricMention], row: list[Token], text: str) -> bool:
    """A noun is narrowed from the front or through a preposition. What else follows it is prose, or more of a label."""
    follows = heads and token.start >= heads[-1].end and token in row
    if not (follows and isinstance(token, Word)) or token.text in KNOWLEDGE["places"]:
        return False
    before = next((one for one in reversed(row[: row.index(token)]) if not isinstance(one, Word)), None)
    governed = before and has(before, *_PREPOSITIONS) and not re.search(r"\d", text[before.end : token.start])
    return not governed and (token.text.islower() or bool(HAN.match(token.text)))


def _may_alter(word: Token, near: Sequence[Token], head: MetricMention, text: str) -> bool:
    """A word after the metric may lengthen its name or be a verb of change, unless a "to" follows the verb."""
    if word not in near:
        return _touch(head, word, text)
    rest = near[near.index(word) :]
    return not any_has(rest, "to", *DIRECTIONS) or (_touch(head, word, text) and not any_has(rest[1:2], "to"))


def _is_cash(token: Token) -> bool:
    return isinstance(token, MetricMention) and token.key == "cash" and token.end - token.start <= len("cash")


def _repeats(token: Token, heads: Sequence[MetricMention]) -> bool:
    """In "分红为每股派现2元", one name adds nothing to the other."""
    same = (token.key, KNOWLEDGE["per_share"].get(token.key)) if isinstance(token, MetricMention) else ()
    return any(head.key in same for head in heads)


def _metrics(tokens: Sequence[Token], paid: bool = False) -> list[MetricMention]:
    """ "Cash" beside another metric says how that was paid."""
    metrics = [token for token in tokens if isinstance(token, MetricMention)]
    return [metric for metric in metrics if not _is_cash(metric)] or ([] if paid else metrics)


def _heads(metrics: list[MetricMention], tokens: Sequence[Token], first: bool) -> list[MetricMention]:
    if len(metrics) < 2:
        return metrics
    between = tokens[tokens.index(metrics[-2]) + 1 : tokens.index(metrics[-1])]
    if len(between) == 1 and has(between[0], "and", "plus", "minus", *("to", "over") * any_has(tokens, "ratio")):
        earlier = _heads(metrics[:-1], tokens, first=False)
        return [*earlier, metrics[-1]]
    return metrics[:1] if first and between else metrics[-1:]


def _last_named(far: Sequence[Token]) -> list[Token]:
    clauses = map(_before_comparison, clauses_of(far))
    return next((clause for clause in reversed(list(clauses)) if _metrics(clause)), [])


def _before_comparison(tokens: Sequence[Token]) -> list[Token]:
    return list(takewhile(lambda one: not has(one, "than", *PACES), tokens))


def _opening(far: Sequence[Token], home: Sequence[Token]) -> Sequence[Token]:
    """An opening such as "In Mexico," narrows what follows, but a clause about something else does not."""
    if home and home[0] in far:
        return home
    return [] if _metrics(far) or any_has(far, "cause") else _before_comparison(far)


def _label(parts: list[Token], row: list[Token], text: str) -> str:
    """A Chinese label is kept whole, since its small words are part of it: 收到其他与经营活动有关的现金."""
    start = next((one.start for one in row if has(one, "spending") and one.end == parts[0].start), parts[0].start)
    whole = text[start : max(token.end for token in (*parts, *filter(_is_cash, row)))]
    unbroken = HAN.match(whole) and re.fullmatch(r"[^\d，；]+", whole)
    return whole if unbroken else " ".join(text[token.start : token.end] for token in parts)


def _is_firm(token: Token, row: list[Token], text: str, aside: bool, verbal: bool) -> bool:
    """Leaving out a name would confirm "Azure revenue" with the whole company's, so doubt goes to firmness.

    `verbal`: it stands before a number whose metric follows, where the verb is.
    """
    word, place = text[token.start : token.end], row.index(token)
    before, following = row[place - 1] if place else None, next(iter(row[place + 1 :]), None)
    if word.lower() in KNOWLEDGE["places"]:
        return True
    if HAN.search(word):
        return not (aside or (verbal and _NUMBER_NEXT.match(text, token.end)))
    if not word.islower():
        opens_a_name = isinstance(following, Word) and following.text.istitle() and _touch(token, following, text)
        return opens_a_name or not (text[: token.start].rstrip()[-1:] in ".:" and (aside or word.endswith("ly")))
    if aside:
        return False
    if _is_owner(before, text):
        return True
    participle = word.endswith("ing") and isinstance(before, Word) and _NUMBER_NEXT.match(text, token.end)
    if participle or _ARTICLE_NEXT.match(text, token.end):  # "services adding $2bn", "taking the margin to"
        return False
    if word.endswith("ly") and isinstance(following, Word) and following.text.endswith("ed"):
        return False
    if word.endswith(_VERB_ENDINGS):  # but "had unbilled revenue" is no verb
        acts = isinstance(before, CompanyMention) and _touch(before, token, text)
        return not acts and following is not None and is_naming(following) and _touch(token, following, text)
    if before and has(before, *_PREPOSITIONS) and not re.search(r"\d", text[before.end : token.start]):
        return True
    if following and has(following, "and", "plus", "minus") and any(map(is_naming, row[place + 2 : place + 3])):
        return True  # one of a list of names
    pairs = ((before, token), (token, following))
    joined = any(
        left and right and is_naming(left) and is_naming(right) and _touch(left, right, text) for left, right in pairs
    )
    return not verbal and (joined or not _metrics(row))


def _touch(left: Token, right: Token, text: str) -> bool:
    return text[left.end : right.start].strip() in ("", "-")


def _is_owner(token: Token | None, text: str) -> bool:
    return isinstance(token, CompanyMention) and text[token.start : token.end].endswith(("'s", "’s", "'", "’"))
