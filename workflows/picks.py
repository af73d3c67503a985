"""Remember which line a person chose, so that the same words about the same company are not queried again."""

from collections import defaultdict

from sqlalchemy import select

from language.picks import picks_in
from query import Query
from storage.shelf import Shelf
from storage.tables.picks import PickRow


def picks_of(person: str, question: str, shelf: Shelf) -> dict[int, dict[str, Query]]:
    """A person's choices, by company id and words. Any choice that this question carries is stored first."""
    text, chosen = picks_in(question)
    if chosen:
        named = [one.candidates[0] for one in shelf.companies.find(text) if one.candidates]
        with shelf.database.write() as session:
            for words, query in chosen.items():
                cell = shelf.fact(query.row) if query.row else None
                for company in [cell.source.identity.company] if cell else named:
                    line = query.model_dump_json(exclude_defaults=True)
                    session.merge(
                        PickRow(person=person, company_id=(company and company.id) or 0, words=words, line=line)
                    )
    picks: dict[int, dict[str, Query]] = defaultdict(dict)
    with shelf.database.read() as session:
        for row in session.scalars(select(PickRow).filter_by(person=person)):
            picks[row.company_id][row.words] = Query.model_validate_json(row.line)
    return picks
