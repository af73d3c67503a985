"""Make passages and facts of a document whose identity is known."""

from finance.sources import Identity
from finance.vocabulary import Vocabulary
from ingest.dating import Dating
from ingest.document import Document
from ingest.extraction import Extraction
from ingest.passages import passages_of
from ingest.prose.reading import prose_facts
from ingest.setting import Setting
from ingest.tables.reading import read_tables
from ingest.tagged import named_facts


def interpret(document: Document, identity: Identity, vocabulary: Vocabulary) -> Extraction:
    setting = Setting(identity, Dating.of(document, identity), vocabulary)
    tables = read_tables(document, setting)
    facts = [*tables.facts, *named_facts(document.tagged, vocabulary), *prose_facts(document, setting, tables)]
    return Extraction(identity, document.pages, passages_of(document, tables.schedules), facts, tables.quarantined)
