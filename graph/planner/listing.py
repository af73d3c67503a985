"""Split a sentence into the things that it lists: "revenue and margin", "Europe and Asia sales", "sales and growth"."""

from collections.abc import Iterator

from graph.planner.operating import MOVES, OPERATIONS
from graph.planner.pieces import Piece, Stretch
from graph.planner.things import Thing, Things


def listed(sentence: Stretch, things: Things) -> Iterator[Thing]:
    joints = sorted([*sentence.all("and", "versus"), *sentence.marks(",")], key=lambda piece: piece.start)
    parts = [part for part in sentence.between(joints) if part.content or _asks_again(part, sentence)]
    if _is_one(sentence, parts, joints, things):
        yield from filter(None, [things.thing(sentence)])
        return
    head = sentence.all("metric")[-1:]
    # An operation is said once for all: "the growth of A and B", "how did A and B change".
    shared = sentence.cut(end=sentence.content[0].start).all(*OPERATIONS)
    if not shared and parts[-1].content:
        shared = [cue for cue in parts[-1].all(*MOVES, "yoy") if not sentence.said(cue).lower().startswith("growth")]
    thing = None
    for part in parts:
        cues = part.all(*OPERATIONS)
        if not part.content:
            thing = thing and (thing[0], cues)
        elif head and not part.all("metric") and any(other.all("word") for other in parts if other.all("metric")):
            words = things.level(part.without(cues))
            thing = words.model_copy(update={"metric": head[0].key, "qualifier": words.metric}), cues
        else:
            thing = things.thing(part)
        if thing:
            yield thing[0], [*thing[1], *shared]


def _is_one(sentence: Stretch, parts: list[Stretch], joints: list[Piece], things: Things) -> bool:
    if len(parts) < 2 or sentence.cut(end=parts[-1].start).marked("excluding", things.lexicon):
        return True
    one_metric = sum(bool(part.all("metric")) or not part.content for part in parts) < 2
    relates = all(part.content for part in parts) and sentence.first("sum", "difference", "share_of", "ratio", "share")
    if relates and (one_metric or things.related(sentence)):
        return True
    if all(part.content for part in parts) and things.is_name(sentence.drop(*OPERATIONS)):
        return True
    if one_metric and sentence.all("metric") and things.is_name(sentence.drop("metric", *OPERATIONS)):
        return True
    if one_metric and things.is_segment(sentence):
        return True
    # "Revenue, just Europe" narrows one thing, and "advertising and marketing" names one.
    inner = [joint for joint in joints if sentence.cut(end=joint.start).content and sentence.cut(joint.end).content]
    narrows = bool(inner) and inner[-1].kind != "and"
    pairs = parts[0].all("metric") and not parts[0].all("word") and parts[-1].all("word")
    names_one = bool(pairs) and parts[-1].content[0].start <= parts[-1].start + 1
    return one_metric and bool(narrows or names_one or not things.company)


def _asks_again(part: Stretch, sentence: Stretch) -> bool:
    """ "Revenue and its growth" asks for two things."""
    joined = any(joint.end == part.start for joint in sentence.all("and")) and sentence.cut(end=part.start).content
    return bool(joined and part.all("growth", "yoy", "qoq", "share")) and not part.all("period")
