"""People say "RMS" or "aero" where a table spells a name out, and the other way round."""

from review.figures.inquiry import Inquiry
from review.figures.terms import Term, terms_of
from review.figures.wants import Want
from review.reading.tokens import tokens_of

_LONGEST = 5  # letters in a short form


def as_initials(want: Want, inquiry: Inquiry) -> list[tuple[Term, ...]]:
    """The want's terms with the name of a segment cut to its initials, where it has three or more."""
    words = _words_beside_metric(want, inquiry)
    initials = "".join(stem[0] for word in words for stem in word.stems)
    if not (inquiry.head(want) and len(initials) > 2 and initials.isalpha()):
        return []
    rest = [term for term in inquiry.terms(want) if term not in words]
    owner = want.company.name[0].lower() if want.company else ""  # A segment's name may open with the company's.
    return [(*terms_of(short, inquiry.lexicon), *rest) for short in (initials, owner + initials)]


def written_out(want: Want, inquiry: Inquiry) -> list[tuple[Term, ...]]:
    """The want's terms with a short form written out, where the company's filings allow only one way to do so."""
    words = _words_beside_metric(want, inquiry)
    spellings = []
    for word in words:
        short = word.text.replace("&", "").lower()
        if word.concepts or not short.isalpha() or not 1 + word.text.islower() < len(short) <= _LONGEST:
            continue
        names = _names([other for other in words if other is not word] or [word], want, inquiry)
        may_clip = bool(inquiry.head(want)) and not word.text.isupper()  # Only a segment's name is clipped.
        long = {run for name in names for run in _runs(name, inquiry) if _shortens(run, short, may_clip)}
        if len(long) == 1:
            new = terms_of(" ".join(long.pop()), inquiry.lexicon)
            spellings.append(tuple(one for term in inquiry.terms(want) for one in (new if term == word else [term])))
    return spellings


def _words_beside_metric(want: Want, inquiry: Inquiry) -> list[Term]:
    head = inquiry.head(want)
    words = [term for term in inquiry.terms(want) if not term.optional and not (head and term.metric == head)]
    return words if want.company and all(word.text.isascii() for word in words) else []


def _names(words: list[Term], want: Want, inquiry: Inquiry) -> set[str]:
    """The segments that have the metric, or with no metric the labels and segments of rows that have those words."""
    if head := inquiry.head(want):
        return {stored.fact.segment or "" for stored in inquiry.shelf.facts(want.company, inquiry.lexicon.behind(head))}
    facts = (stored.fact for stored in inquiry.shelf.facts_labelled(want.company, [[word.text] for word in words[:2]]))
    return {name for fact in facts if fact.table is not None for name in (fact.label, fact.segment or "")}


def _runs(name: str, inquiry: Inquiry) -> list[tuple[str, ...]]:
    """Its first word, its first two, and so on."""
    said = (token.text for token in tokens_of(name))
    words = tuple(word for word in said if word.isalpha() and "glue" not in inquiry.lexicon.marks(word))
    return [words[:count] for count in range(1, min(len(words), _LONGEST) + 1)]


def _shortens(run: tuple[str, ...], short: str, may_clip: bool) -> bool:
    clipped = len(run) == 1 and may_clip and len(short) > 3 and run[0][:-3].startswith(short)
    return clipped or "".join(word[0] for word in run) == short
