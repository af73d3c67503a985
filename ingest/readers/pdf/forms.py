"""A form's label beside a long answer, as in the exchanges' records of investor meetings."""

from itertools import pairwise

from ingest.readers.pdf.page import Drawing, Word

_LONG = 12  # lines of an answer
_LABEL = 30  # characters
_TOUCHING = 2  # points


def without_side_labels(words: list[Word], drawing: Drawing) -> list[Word]:
    """A label that is centred beside its answer would be read into the middle of the answer's sentences."""
    posts = sorted({round(rule.at) for rule in drawing.down})
    if len(posts) != 3 or 3 * (posts[1] - posts[0]) > posts[2] - posts[1]:
        return words
    edges = sorted(rule.at for rule in drawing.across if rule.start - _TOUCHING < posts[0] < posts[1] < rule.end)
    labels: set[int] = set()
    for top, bottom in pairwise(edges):
        row = [word for word in words if top < word.baseline < bottom]
        label = [word for word in row if posts[0] < word.left and word.right < posts[1] + _TOUCHING]
        lines = sorted({round(word.baseline) for word in row if word.left > posts[1]})
        if label and len(lines) >= _LONG and sum(len(word.text) for word in label) <= _LABEL:
            labels.update(map(id, label) if min(word.baseline for word in label) > lines[2] else ())
    return [word for word in words if id(word) not in labels]
