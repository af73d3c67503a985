"""Make passages and facts of a document whose identity is known."""

from dataclasses import replace

from finance.sources import Identity
from finance.vocabulary import Vocabulary
from ingest.context import Context
from ingest.dating import Dating
from ingest.document import Document
from ingest.exact_dates import with_exact_dates
from ingest.extraction import Extraction
from ingest.guidance import with_guidance
from ingest.passages import passages_of
from ingest.prose.reading import prose_facts
from ingest.tables.reading import read_tables
from ingest.tagged import named_facts


def interpret(document: Document, identity: Identity, vocabulary: Vocabulary) -> Extraction:
    identity = replace(identity, unread_pages=tuple(sorted(document.unread_pages)))
    context = Context(identity, Dating.of(document, identity), vocabulary)
    tables = read_tables(document, context)
    tagged = named_facts(document.tagged, vocabulary, context.dating.calendar, tables.facts)
    facts = [*tables.facts, *tagged, *prose_facts(document, context, tables)]
    facts = with_guidance(facts, document, context, tables.segments)
    passages = passages_of(document, tables.schedules)
    return Extraction(identity, document.pages, passages, with_exact_dates(facts), tables.quarantined)
