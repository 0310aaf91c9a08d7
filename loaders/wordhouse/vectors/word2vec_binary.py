"""word2vec's binary format: a token, a space, the floats, and perhaps a newline."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.lib.stride_tricks import sliding_window_view

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.source import Stream
from wordhouse.vectors.batch import BATCH_BYTES, Batches, check_complete, make_batch, place
from wordhouse.vectors.spaced_tokens import find_spaced_token


def read_binary(stream: Stream, word_count: int, dimensions: int) -> Batches:
    """Reads the rows from a stream that stands just past the header."""
    width = 4 * dimensions
    # Each match is a token with its space. The last ones belong to a row that is not yet whole.
    row = re.compile(rb"([^ ]*+ |.+)(?:.{%d})?" % width, re.DOTALL)
    done = 0
    rest = b""
    while block := stream.read(BATCH_BYTES):
        data = rest + block
        heads = pa.array(row.findall(data), pa.binary())
        ends = np.cumsum(pc.binary_length(heads).to_numpy() + width, dtype=np.int64)
        ends = ends[ends <= len(data)]
        rest = data[ends[-1] :] if len(ends) else data
        if len(rest) > width + limits.TOKEN_BYTES:
            raise InputError(
                f"{stream.source}, row {done + len(ends) + 1}: a token runs past the limit of "
                f"{limits.TOKEN_BYTES:,} bytes. The file is damaged; download or copy it again."
            )
        if not len(ends):
            continue
        tokens = pc.ascii_trim(heads[: len(ends)].view(pa.string()), " \r\n").view(pa.binary())
        windows = sliding_window_view(np.frombuffer(data, np.uint8), width)
        vectors = windows[ends - width].view("<f4")
        if spaced := find_spaced_token(data, ends - width, vectors, stream.peek):
            index, tail = spaced
            token = (tokens[index].as_py() + b" " + tail).decode(errors="replace")
            raise InputError(
                f"{stream.source}, row {done + index + 1}: the token {token[:50]!r} holds a space, "
                "which ends a token in the binary format. Save the vectors as text, or with `_` "
                "in place of each space."
            )
        yield make_batch(tokens, vectors, place(stream.source, done))
        done += len(tokens)
        if done > word_count:
            break
    is_cut_off = stream.is_cut_off or (done < word_count and bool(rest.strip()))
    check_complete(stream.source, done, word_count, is_cut_off)
    if rest.strip():
        raise InputError(
            f"{stream.source}: {len(rest):,} bytes follow the {word_count:,} rows that its header "
            "promises. The header is wrong or the file is damaged; export it again."
        )
