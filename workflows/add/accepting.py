"""Store a file, or each member of a zip archive or an email, and record that it is waiting to be read."""

import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from finance.errors import BadInput, CountersignError
from ingest.bundles import Member, is_bundle
from ingest.estimates.companies import may_name_companies
from ingest.isolated import Child, Died
from storage.library import Library
from storage.removals import Removed
from storage.uploads import Upload
from workflows.add.settings import AddSettings
from workflows.wording import say

Refusal = tuple[str, CountersignError]  # a file's name, and why it was not kept


def accept(library: Library, upload: Upload, content: bytes, settings: AddSettings) -> list[Upload | Refusal]:
    """Store one file or bundle. Members inherit the bundle's owner, visibility and company."""
    if not is_bundle(upload.name):
        return _each_company(library, upload, content, settings)
    with tempfile.TemporaryDirectory() as folder:
        try:
            members = _unpacked(upload.name, content, Path(folder), settings)
        except BadInput as error:
            return [(upload.name, error)]
        return [one for member in members for one in _member(library, upload, member, settings)]


def _each_company(library: Library, upload: Upload, content: bytes, settings: AddSettings) -> list[Upload | Refusal]:
    """A sheet of estimates is filed under the company that it names, and divided where it names several."""
    if not may_name_companies(upload.name, content):
        return [_kept(library, upload, content)]
    task = ["ingest.estimates.companies:by_company"]
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Child(task, settings.parser_memory_mb, settings.parser_stall_seconds)) as child,
    ):
        (path := Path(folder) / "sheet").write_bytes(content)
        try:
            parts: list[tuple[str, Path]] = child.call("by_company", path, upload.name, Path(folder))
        except (Died, BadInput):  # Reading it will say why.
            parts = []
        if len(parts) < 2:
            company = upload.corrections.company or (parts[0][0] if parts else None)
            return [_kept(library, _under(company, upload), content)]
        whole, stem = replace(upload, origin=f"{upload.origin}, in {upload.name}"), Path(upload.name).stem
        named = (
            (replace(whole, name=f"{stem} - {company.replace('/', ' ')}.csv"), company, part) for company, part in parts
        )
        return [_kept(library, _under(company, one), part.read_bytes()) for one, company, part in named]


def _under(company: str | None, upload: Upload) -> Upload:
    return replace(upload, corrections=upload.corrections.model_copy(update={"company": company}))


def _unpacked(name: str, content: bytes, folder: Path, settings: AddSettings) -> list[Member]:
    (path := folder / "bundle").write_bytes(content)
    with closing(Child(["ingest.bundles:unpack"], settings.parser_memory_mb, settings.parser_stall_seconds)) as child:
        try:
            members: list[Member] = child.call("unpack", path, name, folder, settings.largest_file_mb)
        except Died:
            raise BadInput(say("not_unpacked", "en")) from None
    return members


def _member(library: Library, bundle: Upload, member: Member, settings: AddSettings) -> list[Upload | Refusal]:
    if member.path is None:
        return [(f"{member.within}/{member.name}", BadInput(member.error))]
    origin = f"{bundle.origin}, in {member.within}" if member.within else bundle.origin
    return _each_company(library, replace(bundle, name=member.name, origin=origin), member.path.read_bytes(), settings)


def _kept(library: Library, upload: Upload, content: bytes) -> Upload | Refusal:
    try:
        return library.accept(upload, content)
    except (BadInput, Removed) as error:
        return upload.name, error
