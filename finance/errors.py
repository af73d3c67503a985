"""The errors that people see. Each message names the cause and the next step."""


class CountersignError(Exception):
    """Base of every error whose message is fit to show."""


class BadInput(CountersignError):
    """A file, name or request cannot be used as it is. Trying again will not help."""


class Refused(CountersignError):
    """A rule forbids this person to do this now."""


class Unavailable(CountersignError):
    """Something the product depends on is down or missing. Trying again may help."""
