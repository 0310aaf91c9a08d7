"""Large delimited files, a run of whole lines at a time."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
from pyarrow import csv

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.source import Stream

# The CSV reader has a cost for each column of each run, so runs are long.
RUN_BYTES = 8 << 20


def whole_lines(stream: Stream) -> Iterator[tuple[bytes, bool]]:
    """Runs of whole lines, then any last line that no newline ends, each with whether one does."""
    has_mac_line_ends = b"\n" not in stream.peek(limits.LINE_BYTES)
    rest = b""
    while block := stream.read(RUN_BYTES):
        if has_mac_line_ends:
            block = block.replace(b"\r", b"\n")
        end = block.rfind(b"\n") + 1
        first_length = len(rest) + (block.find(b"\n") if end else len(block))
        if max(first_length, len(block) - end) > limits.LINE_BYTES:
            raise InputError(
                f"{stream.source}: a line is longer than the limit of {limits.LINE_BYTES >> 20} "
                "MB. Check that it is the right file."
            )
        if end:
            yield b"".join((rest, memoryview(block)[:end])), True
        rest = block[end:] if end else rest + block
    if rest.strip():
        yield rest, False


def parse_lines(
    data: bytes,
    names: list[str],
    types: dict[str, pa.DataType],
    decimal_point: str = ".",
    **parse_options: Any,
) -> pa.Table:
    """The columns in `types`, from lines whose fields are `names`. No value counts as null."""
    # Arrow's threads can outlive the call. If they held Python's bytes, they would abort the
    # process by asking for the interpreter while it exits.
    buffer = pa.allocate_buffer(len(data))
    pa.FixedSizeBufferWriter(buffer).write(data)
    return csv.read_csv(
        buffer,
        csv.ReadOptions(column_names=names, block_size=max(RUN_BYTES // 4, 64 * len(names))),
        csv.ParseOptions(**parse_options),
        csv.ConvertOptions(
            include_columns=list(types),
            column_types=types,
            null_values=[],
            decimal_point=decimal_point,
        ),
    )
