"""What every figure of one document has in common."""

from dataclasses import dataclass

from finance.sources import Identity
from finance.vocabulary import Vocabulary
from ingest.dating import Dating


@dataclass(frozen=True, slots=True)
class Setting:
    identity: Identity
    dating: Dating
    vocabulary: Vocabulary

    @property
    def author(self) -> str:
        """Whose forecasts these are."""
        identity = self.identity
        speaks_for_itself = identity.company and identity.kind.value not in (
            "broker_note",
            "team_note",
            "news",
            "other",
        )
        return identity.issuer or (identity.company.name if identity.company and speaks_for_itself else identity.title)
