"""A number's subject: what its own words name, and what they leave to be understood from its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from finance.quantities import Dimension
from review.reading import MetricMention
from review.verifier.marks import KNOWLEDGE, Token, any_has, has, kinds_of
from review.verifier.roles import is_of_whole, multiplied
from review.verifier.statements import Role, Stated
from review.verifier.subjects import Subject, subject_of
from review.verifier.zones import Zone, is_naming
from storage.companies import CompanyMention

_MOST_PER_SHARE = 1000  # for an amount that does not say that it is one


def named_in(zone: Zone, role: Role, text: str) -> tuple[Subject, Subject]:
    """Its own subject, and for a share or a multiple that of the whole."""
    near, after = zone.near, list(takewhile(lambda one: not has(one, "than", "versus"), zone.after))
    if of := multiplied(zone, text):
        return subject_of([one for one in near if one not in of], [], zone.far, text), subject_of(of, [], [], text)
    if role is not Role.SHARE:
        return subject_of(near, after, zone.far, text), Subject()
    place = max((index for index, token in enumerate(near) if has(token, "share_of")), default=len(near))
    of = after if is_of_whole(zone, text) else []
    if not any(map(is_naming, (*zone.far, *near))):  # "spent 7% of revenue on R&D", "made 7% of it in Asia"
        ends = (at for at, (one, name) in enumerate(pairwise(of)) if has(one, "on", "in", "from") and is_naming(name))
        of = of[: next(ends, len(of))]
    return subject_of(near[:place], after[len(of) :], zone.far, text), subject_of(
        near[place:], list(dropwhile(is_naming, of)), [], text
    )


def understood(own: Subject, zone: Zone, bound: Sequence[Stated], context: Subject) -> Subject:
    """With what it takes from the numbers before it, or the first of a sentence from the sentence before."""
    earlier = bound[-1].subject if bound else context
    if not own and any_has(zone.own, "sum"):  # "buybacks ($2bn) and dividends ($1bn) together came to $3bn"
        levels = [one.subject for one in bound if one.role is Role.LEVEL and one.dimension is zone.dimension]
        earlier = replace(earlier, keys=tuple(dict.fromkeys(key for one in levels for key in one.keys)) or earlier.keys)
    elif not own and bound and bound[-1].dimension is Dimension.PER_SHARE and not _is_per_share(zone):
        # "$44m, or $0.88 a share, from $52m"
        earlier = next((one.subject for one in reversed(bound) if one.dimension is zone.dimension), earlier)
    if any_has(zone.own, "share") and own.keys == earlier.keys and not (own.firm or any_has(zone.own, "share_of")):
        own = own if any(map(is_naming, zone.after)) else replace(own, keys=())  # 海外收入5亿元，收入占比3%
    renamed = any(isinstance(one, CompanyMention) for one in (*zone.far, *zone.near))
    subject = own.after(earlier, afresh=not bound or renamed or any_has(zone.own, "total"))
    if _is_per_share(zone):
        keys = [KNOWLEDGE["per_share"].get(key, key) for key in subject.keys]
        count = next((f"eps_{kind}" for kind in kinds_of(zone.after) & {"basic", "diluted"}), "eps")
        return replace(subject, keys=tuple(count if key == "eps" else key for key in keys))
    if zone.dimension is Dimension.MONEY:
        return replace(subject, keys=tuple(KNOWLEDGE["as_amounts"].get(key, key) for key in subject.keys))
    return subject


def named_later(bound: list[Stated], zones: list[Zone], tokens: list[Token], text: str) -> Iterator[Stated]:
    """ "At 46%, gross margin ..." and "$9bn of Acme's $14bn operating income" name their metric later."""
    subjects = [
        replace(one.subject, keys=one.subject.keys or one.whole.keys)
        if " ".join(before.subject.firm).istitle()
        else one.subject
        for before, one in pairwise(bound)
    ]
    subjects.append(subject_of(tokens, [], [], text))
    whole = Subject()
    for stated, zone, following in zip(bound, zones, subjects, strict=False):
        own, whole = stated.subject, stated.whole or whole
        unnamed = not any(isinstance(token, MetricMention) for token in (*zone.far, *zone.own))
        part_of_next = any_has(zone.after[:1], "of") and not any(map(is_naming, zone.after))
        part_of_next |= not own.keys and own.firm == following.firm  # "Cloud gave $2bn, or 7%, of sales"
        if unnamed and following.keys and (not own or (part_of_next and zone is not zones[-1])):
            own = replace(own if own.firm else following, keys=following.keys)
        yield replace(stated, subject=own if own.keys else replace(own, keys=whole.keys))


def _is_per_share(zone: Zone) -> bool:
    """It says so, or it is the $1.04 of "$52m, or $1.04"."""
    small = zone.dimension is Dimension.MONEY and abs(zone.number.quantity.value) < _MOST_PER_SHARE
    return zone.dimension is Dimension.PER_SHARE or (zone.restates and small)
