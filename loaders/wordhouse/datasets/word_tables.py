"""The table of a survey or a lexicon, with its column of words."""

from dataclasses import replace

from wordhouse.files import columns
from wordhouse.files.grids import only_grid, read_grids
from wordhouse.files.source import Source
from wordhouse.files.tables import NoHeaderError, Table, heading, read_table
from wordhouse.study.schema import Dataset


def read_words_table(dataset: Dataset, named: dict[str, str], required: list[str]) -> Table:
    """Headings can be left unsaid where one column is text, and only one could be the value."""
    language = str(dataset.language)
    try:
        return read_table(
            dataset.file, required, language=language, columns=named, sheet=dataset.sheet
        )
    except NoHeaderError:
        grids = read_grids(Source(dataset.file).read_whole(), dataset.file, language, dataset.sheet)
        if len(grids) != 1:
            raise
        known = [*columns.WORD_HEADINGS, *map(heading, named.values())]
        table = columns.any_table(only_grid(grids, dataset.file), known)
        renames = {heading(theirs): ours for ours, theirs in named.items()}
        header = [renames.get(heading(title), heading(title)) for title in table.titles]
        texts, numbers = columns.kinds(table)
        for role, among in (("word", texts), ("value", numbers)) if header else ():
            free = [name for name in among if header[int(name) - 1] not in ("year", *required)]
            free = columns.headed(table, free, columns.WORD_HEADINGS if role == "word" else ())
            if role in required and role not in [*header, *named] and len(free) == 1:
                header[int(free[0]) - 1] = role
        if not set(required) <= set(header):
            raise
        return replace(table, header=header[: len(table.header)])
