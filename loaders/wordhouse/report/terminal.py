"""Tables for a terminal, aligned for wide scripts such as Chinese too."""

import re
from collections.abc import Sequence
from decimal import Decimal

from rich.cells import cell_len

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def table_text(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Nothing is cut or wrapped, so a wide table suits `less -S`."""
    columns = []
    for index, name in enumerate(header):
        values = [row[index] for row in rows]
        texts = [_text(name), *map(_text, values)]
        width = max(map(cell_len, texts))
        is_numeric = any(type(value) in (int, float, Decimal) for value in values)
        padded = [_padded(text, width, is_numeric) for text in texts]
        columns.append([padded[0], "-" * width, *padded[1:]])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if 1e5 <= abs(value) < 1e15 else f"{value:.6g}"
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def _padded(text: str, width: int, is_right_aligned: bool) -> str:
    space = " " * (width - cell_len(text))
    return space + text if is_right_aligned else text + space
