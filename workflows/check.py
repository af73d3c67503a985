"""Check someone's numbers (L1): a sentence, a note or a file, against the library."""

from collections.abc import Callable
from pathlib import Path

from finance.errors import BadInput
from finance.quantity_text import find_quantities
from ingest.readers import SUFFIXES
from review.verifier import Assertion, check_cells, check_passages
from review.verifier import check as check_sentences
from storage.files import fingerprint_of
from storage.packing import FACT, PASSAGE, Packed
from storage.shelf import Shelf
from workflows.add.reading import Parser
from workflows.add.settings import AddSettings
from workflows.wording import say

MOST_CHARACTERS, MOST_FIGURES = 200_000, 2000
_LONGEST_PATH = 1000


def check(
    text_or_path: str, shelf: Shelf, settings: AddSettings, locate: Callable[[Path], Path] = Path
) -> list[Assertion]:
    """For people at this machine only: text from anywhere else goes to `check_text`, which opens no file."""
    path = Path(text_or_path.strip()[:_LONGEST_PATH])
    if _is_file(located := locate(path)):
        return check_file(located, shelf, settings)
    if path.suffix.lower() in SUFFIXES and len(text_or_path.split()) == 1:
        raise BadInput(f"There is no file {path}. Check the path, or give the text itself.")
    return check_text(text_or_path, shelf)


def check_text(text: str, shelf: Shelf) -> list[Assertion]:
    if not text.strip():
        raise BadInput("There is nothing to check. Give a sentence, a note or a file.")
    _refuse_if_long(text)
    return check_sentences(text, _without(fingerprint_of(text.encode(errors="replace")), shelf))


def check_file(path: Path, shelf: Shelf, settings: AddSettings) -> list[Assertion]:
    """Check a file's sentences and table cells, in the order of the file."""
    paragraphs, document = _parsed(path, shelf, settings)
    prose = [PASSAGE.validate_json(str(row["content"])) for row in paragraphs.passages]
    _refuse_if_long("\n".join(passage.text for passage in prose))
    others = _without(fingerprint_of(path.read_bytes()), shelf)
    named = document.identity.company
    candidates = [one for mention in others.companies.find(named.name) for one in mention.candidates] if named else []
    company = candidates[0] if len(candidates) == 1 else None
    assertions = check_passages(prose, others, company)
    if company:
        facts = (FACT.validate_json(str(row["content"])) for row in document.facts)
        assertions += check_cells(facts, others, company, document.identity.language)
    return sorted(assertions, key=lambda one: (one.place.page or 0, one.place.lines or (0, 0)))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a sentence may be longer than any file name
        return False


def _refuse_if_long(prose: str) -> None:
    if len(prose) > MOST_CHARACTERS or len(find_quantities(prose)) > MOST_FIGURES:
        raise BadInput(say("too_much_to_check", "en", characters=MOST_CHARACTERS, figures=MOST_FIGURES))


def _parsed(path: Path, shelf: Shelf, settings: AddSettings) -> tuple[Packed, Packed]:
    """Parse the file twice: by paragraph, to keep line numbers, and as usual, for the facts of its tables."""
    parser = Parser(settings)
    task = {"path": path.resolve(), "name": path.name, "vocabulary": shelf.vocabulary}
    try:
        return parser.parse({**task, "by_paragraph": True}), parser.parse(task)
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from error
    finally:
        parser.close()


def _without(fingerprint: str, shelf: Shelf) -> Shelf:
    """The shelf without this document or other copies of its story, since a document cannot support itself."""
    stored = shelf.source(fingerprint)
    if stored is None:
        return shelf
    copies = [source.fingerprint for source in shelf.sources() if stored.story and source.story == stored.story]
    return shelf.narrowed(exclude=(*shelf.access.exclude, fingerprint, *copies))
