"""Which failures cost one piece of work, and which end the run."""

import errno

from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError

_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EROFS)


def ends_the_run(error: Exception) -> bool:
    """With the database or disk gone, a partial draft would blame the library. The job is run again instead."""
    if isinstance(error, OSError):
        return error.errno in _DISK
    return isinstance(error, OperationalError | InterfaceError | TimeoutError)
