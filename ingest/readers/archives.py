"""The limit on formats that are zip archives inside."""

import zipfile
from pathlib import Path

from finance.errors import BadInput

MOST_UNPACKED_MB = 1000


def refuse_oversized(path: Path) -> None:
    """Goes by the archive's own directory, so nothing is unpacked to find out."""
    if not zipfile.is_zipfile(path):
        return
    try:
        with zipfile.ZipFile(path) as archive:
            megabytes = sum(member.file_size for member in archive.infolist()) / 1e6
    except zipfile.BadZipFile as error:
        raise BadInput("The file is damaged. Save it again and add the new copy.") from error
    if megabytes > MOST_UNPACKED_MB:
        raise BadInput(
            f"The file unpacks to {megabytes:,.0f} MB, and the limit is {MOST_UNPACKED_MB:,} MB. "
            "Split it, or remove embedded media."
        )
