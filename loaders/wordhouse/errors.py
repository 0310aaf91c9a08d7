"""The one kind of error that is shown to users without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something that the user can put right. The message names the file, cause and remedy."""


def suggest(name: str, valid: Iterable[str]) -> str:
    """A sentence that offers the valid name nearest to `name`, or else all of them."""
    names = sorted(valid)
    if nearest := get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return f"Did you mean {nearest[0]!r}?"
    return f"Choose from: {', '.join(names)}." if names else "There are none."
