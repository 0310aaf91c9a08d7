"""Limits on input, each far above any real file. docs/inputs.md states them."""

LINE_BYTES = 4 << 20
TOKEN_BYTES = 10_000
DIMENSIONS = 65_536
WORDS = 500_000_000
# An archive may unpack to this many times its size, or to the floor if that is more.
EXPANSION_RATIO = 200
EXPANSION_FLOOR_BYTES = 256 << 20
# Files that are read whole: word lists, tables, pickles, tokenizers and word counts.
WHOLE_FILE_BYTES = 512 << 20
STUDY_FILE_BYTES = 4 << 20
LIST_WORDS = 100_000
