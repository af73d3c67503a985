"""Export a version as a file, or recompute its figures from the sealed sources."""

from typing import Literal

from review import bundle, exports
from review.replay import Replayed, replay
from workflows.records import is_purged, version_of
from workflows.services import Services


def export(services: Services, version_id: str, format: exports.Format | Literal["bundle"]) -> bytes:
    version, library = version_of(services, version_id), services.library
    if format != "bundle":
        return exports.export(version, format, library.files)
    with library.database.read() as session:
        return bundle.pack(session, version, library.files)


def replayed(services: Services, version_id: str) -> list[Replayed]:
    sealed = version_of(services, version_id).sealed
    sources = sealed.snapshot.sources
    companies = filter(None, (source.identity.company for source in sources))
    shelf = services.library.as_sealed([source.fingerprint for source in sources], sealed.sealed_at, companies)
    return replay(sealed.draft, shelf)


def purged_sources(services: Services, version_id: str) -> list[str]:
    sources = version_of(services, version_id).sealed.snapshot.sources
    return [source.name for source in sources if is_purged(services, source.fingerprint)]
