"""Unix sockets in a folder that only the data folder's owner can enter."""

import tempfile
from contextlib import suppress
from pathlib import Path

_LONGEST_ADDRESS = 100  # bytes; the kernel's limit is 104 or 108


def prepare(address: Path) -> str:
    """The path to bind. If `address` is too long for a socket, it becomes a link into a private temporary folder."""
    address.parent.mkdir(mode=0o700, exist_ok=True)
    address.parent.chmod(0o700)
    remove(address)
    if len(bytes(address.resolve())) > _LONGEST_ADDRESS:
        address.symlink_to(Path(tempfile.mkdtemp(prefix="countersign-")) / address.name)
    return str(address.resolve())


def remove(address: Path) -> None:
    if address.is_symlink():
        with suppress(OSError):
            address.resolve().unlink()
            address.resolve().parent.rmdir()
    address.unlink(missing_ok=True)
