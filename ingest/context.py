"""The identity, calendar and vocabulary with which one document's figures are read."""

from dataclasses import dataclass

from finance.sources import FILINGS, RESULTS, Identity, Kind
from finance.vocabulary import Vocabulary
from ingest.dating import Dating


@dataclass(frozen=True, slots=True)
class Context:
    identity: Identity
    dating: Dating
    vocabulary: Vocabulary

    @property
    def is_filing(self) -> bool:
        return self.identity.kind in RESULTS

    @property
    def author(self) -> str:
        """Whose forecasts these are."""
        identity = self.identity
        speaks_for_itself = identity.kind in (*FILINGS, Kind.TRANSCRIPT, Kind.PRESENTATION, Kind.LETTER, Kind.PROXY)
        return identity.issuer or (identity.company.name if identity.company and speaks_for_itself else identity.title)
