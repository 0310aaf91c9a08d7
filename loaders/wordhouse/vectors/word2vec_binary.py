"""word2vec's binary format: a token, a space, the floats, and perhaps a newline."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.source import Stream
from wordhouse.vectors.batch import BATCH_BYTES, Batches, check_complete, make_batch


def read_binary(stream: Stream, word_count: int, dimensions: int) -> Batches:
    """Reads the rows from a stream that stands just past the header."""
    width = 4 * dimensions
    done = 0
    rest = b""
    while block := stream.read(BATCH_BYTES):
        data = rest + block
        ends = _row_ends(data, width)
        rest = data[ends[-1] :]
        if len(rest) > width + limits.TOKEN_BYTES:
            raise InputError(
                f"{stream.source}, row {done + len(ends)}: a token runs past the limit of "
                f"{limits.TOKEN_BYTES:,} bytes. The file is damaged; download or copy it again."
            )
        if len(ends) == 1:
            continue
        tokens = [data[start : end - width - 1].lstrip(b"\r\n") for start, end in pairwise(ends)]
        windows = sliding_window_view(np.frombuffer(data, np.uint8), width)
        vectors = windows[np.array(ends[1:]) - width].view("<f4")
        yield make_batch(tokens, vectors, lambda row: f"{stream.source}, row {done + row + 1}")  # noqa: B023
        done += len(tokens)
        if done > word_count:
            break
    check_complete(stream.source, done, word_count, stream.is_cut_off)
    if rest.strip():
        raise InputError(
            f"{stream.source}: {len(rest):,} bytes follow the {word_count:,} rows that its header "
            "promises. The header is wrong or the file is damaged; export it again."
        )


def _row_ends(data: bytes, width: int) -> list[int]:
    """0, then the offset just past each whole row."""
    ends = [0]
    find, end, last_space = data.find, 0, max(0, len(data) - width)
    while (space := find(b" ", end, last_space)) >= 0:
        end = space + 1 + width
        ends.append(end)
    return ends
