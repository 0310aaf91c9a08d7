"""The tokens that a word may match. The loader and the SQL models share this one definition, which
is stored in the warehouse as `store.spellings`."""

import pyarrow as pa
from duckdb import DuckDBPyConnection

# Best first: the word and its lower-case form, and a phrase with underscores. Turkish and Azeri
# pair I with ı and İ with i. A tokenizer that strips accents gives a word without them. A
# capitalised word has no lower-case form, so that a list of names keeps to one casing.
MACROS = """
    create or replace macro store.forms(first, second, strips_accents) as [
        first, second, replace(first, ' ', '_'), replace(second, ' ', '_'),
        case when strips_accents then strip_accents(first) end,
        case when strips_accents then strip_accents(second) end
    ];
    create or replace macro store.spellings(word, language, is_capitalised, strips_accents) as
    store.forms(
        case when is_capitalised then upper(word[1]) || word[2:] else word end,
        case
            when is_capitalised then null
            when language in ('tr', 'az') then lower(replace(replace(word, 'I', 'ı'), 'İ', 'i'))
            else lower(word)
        end,
        strips_accents
    )
"""


def spellings_of(session: DuckDBPyConnection, words: pa.Table) -> pa.Table:
    """The rows of `words`, once for each `token` that they could match in any embedding."""
    tokens = session.from_arrow(words).select(
        """*, unnest(
            store.spellings(word, language, false, true)
            || store.spellings(word, language, true, true)
        ) as token"""
    )
    return tokens.filter("token is not null").distinct().to_arrow_table()
