"""Failures of the machine, as messages that a user can act on."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from wordhouse.errors import InputError


@contextmanager
def as_input_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Free some space" if error.errno == errno.ENOSPC else "Put that right"
        raise InputError(
            f"{error.filename or 'A file'}: {error.strerror}. {remedy} and build again."
        ) from None
    except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
        raise InputError(
            f"Could not write to disk ({error}). Free some space and build again."
        ) from None
