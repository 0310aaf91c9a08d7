"""Tells word2vec's binary and text formats and exported tables apart, and names other files."""

import codecs
import re

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.source import Source, Stream
from wordhouse.vectors.batch import Batches, check_complete, check_shape
from wordhouse.vectors.delimited import read_delimited
from wordhouse.vectors.layout import table_layout
from wordhouse.vectors.vocabulary import require_words
from wordhouse.vectors.word2vec_binary import read_binary
from wordhouse.vectors.word2vec_text import guess_dimensions, read_text, trailing_numbers

# The exception is how pandas heads two dimensions.
_HEADER = re.compile(rb"(?![ \t]0[ \t]1\s)[ \t]*(\d{1,30})[ \t]+(\d{1,30})[ \t]*(\r\n|\n|\r|\Z)")
_SPARSE_VALUE = re.compile(rb"\d+:[-+.\deE]+")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_OTHER_FILES = {
    rb"\x80[\x02-\x05]": (
        "a Python pickle, such as gensim's `save` or `torch.save` writes, which could run code. "
        "Load it in gensim and call `save_word2vec_format`"
    ),
    rb"\xba\x16\x4f\x2f": "a fastText model. Use the .vec file that is published beside it",
    rb"(?i)\s*<(!doctype|html|\?xml|head>)": (
        "an HTML page, probably an error or sign-in page. Download the file again in a browser"
    ),
    rb"version https://git-lfs": "a Git LFS pointer. Run `git lfs pull` to get the file itself",
    rb"\xff\xfe|\xfe\xff": "UTF-16 text. Save it as UTF-8",
    rb"\x93NUMPY": "a NumPy array with no words. Name it YEAR-w.npy beside YEAR-vocab.pkl",
    rb"(?s).{257}ustar[\x00 ]": "a tar archive. Unpack it and name the vector file inside",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard archive. Unpack it first",
    rb'(?s).{4}\x00{4}\{"': "a safetensors file. Name the folder that also holds tokenizer.json",
}


def read_word2vec(source: Source) -> Batches:
    with source.open() as stream:
        if stream.peek(3) == codecs.BOM_UTF8:
            stream.read(3)
        head = stream.peek(limits.LINE_BYTES)
        if header := _HEADER.match(head):
            stream.read(header.end())
            yield from _after_header(stream, head[header.end() :], int(header[1]), int(header[2]))
        else:
            yield from require_words(_without_header(stream, head), source)


def _after_header(stream: Stream, head: bytes, word_count: int, dimensions: int) -> Batches:
    _refuse_sparse(stream.source, head)
    check_shape(stream.source, word_count, dimensions)
    if not _is_text(head, dimensions):
        return read_binary(stream, word_count, dimensions)
    layout = table_layout(head, stream.source)
    if layout and len(layout.vector_columns) == dimensions:
        return read_delimited(stream, layout, word_count)
    return read_text(stream, word_count, dimensions)


def _without_header(stream: Stream, head: bytes) -> Batches:
    source = stream.source
    dimensions = guess_dimensions(head)
    _refuse_other_files(source, head, dimensions)
    _refuse_sparse(source, head)
    if layout := table_layout(head, source):
        check_shape(source, 0, len(layout.vector_columns))
        return read_delimited(stream, layout, None)
    if not dimensions:
        check_complete(source, 0, None, stream.is_cut_off)
        raise InputError(
            f"{source}, line 1: expected `count dimensions`, or a token and its numbers between "
            f"spaces, tabs, commas or semicolons, within {limits.LINE_BYTES >> 20} MB. Check that "
            "it is a word2vec, GloVe or fastText vector file, or a table of vectors."
        )
    check_shape(source, 0, dimensions)
    return read_text(stream, None, dimensions)


def _refuse_sparse(source: Source, head: bytes) -> None:
    rows = [line.split()[1:] for line in head[: 1 << 20].splitlines()[:20]]
    is_sparse = [all(map(_SPARSE_VALUE.fullmatch, row)) for row in rows if row]
    if 2 * sum(is_sparse) > len(is_sparse):
        raise InputError(
            f"{source}: holds sparse vectors as index:value pairs, and only dense ones are read. "
            "Use the dense vectors of the same corpus, such as SGNS, or reduce these by SVD."
        )


def _refuse_other_files(source: Source, head: bytes, dimensions: int) -> None:
    for signature, advice in _OTHER_FILES.items():
        first_line = head[: head.find(b"\n")]
        if re.match(signature, head) and not 2 <= dimensions == trailing_numbers(first_line):
            raise InputError(f"{source}: this is {advice}.")


def _is_text(rows: bytes, dimensions: int) -> bool:
    """A first row that reads as text settles it. A broken one is judged by its kind of bytes."""
    first_line = re.split(rb"[\r\n]", rows.lstrip(b"\r\n"), maxsplit=1)[0]
    if trailing_numbers(first_line) >= dimensions:
        return True
    after_token = rows[rows.find(b" ") + 1 :][: min(4 * dimensions, 1024)]
    return (
        after_token.isascii()
        and not _CONTROL_BYTE.search(rows[:4096])
        and guess_dimensions(rows[: 1 << 20]) > 0
    )
