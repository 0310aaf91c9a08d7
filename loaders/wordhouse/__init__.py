"""Wordhouse measures social stereotypes in word embeddings, and how they change over time."""

from wordhouse.api import Study
from wordhouse.errors import InputError

__all__ = ["InputError", "Study"]
