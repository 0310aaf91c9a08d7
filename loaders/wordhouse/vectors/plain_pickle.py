"""Reads a pickle as plain data. It can name nothing but the harmless constructors listed here."""

import io
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np

from wordhouse.errors import InputError
from wordhouse.files.source import Source


class _NumberType:
    """Stands in for a NumPy dtype, which counts saved from NumPy refer to."""

    def __init__(self, code: str | bytes, *_: object) -> None:
        self.code = code.decode() if isinstance(code, bytes) else code

    def __setstate__(self, state: object) -> None:
        """The state gives the byte order, which is little-endian on every machine in use."""


def _number(kind: _NumberType, data: bytes) -> float:
    if kind.code not in ("f4", "f8", "i4", "i8", "u4", "u8"):
        raise pickle.UnpicklingError(f"it holds NumPy values of type {kind.code}")
    return float(np.frombuffer(data, "<" + kind.code)[0])


class _Mapping(dict[object, object]):
    """Stands in for Counter, OrderedDict and defaultdict."""

    def __init__(self, content: object = None) -> None:
        super().__init__(content if isinstance(content, dict | list) else ())


_STAND_INS: dict[tuple[str, str], Callable[..., object]] = {
    **{("collections", name): _Mapping for name in ("Counter", "OrderedDict", "defaultdict")},
    **{
        (module, name): _Mapping
        for module in ("__builtin__", "builtins")
        for name in ("int", "float", "dict")
    },
    ("numpy", "dtype"): _NumberType,
    ("numpy.core.multiarray", "scalar"): _number,
    ("numpy._core.multiarray", "scalar"): _number,
    ("_codecs", "encode"): lambda text, _: text.encode("latin-1"),
}


# The C unpickler sizes its memo by a number in the file, so one damaged byte can take gigabytes.
class _Unpickler(pickle._Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _STAND_INS:
            raise pickle.UnpicklingError(f"it asks to run {module}.{name}")
        # A fresh function each time, so that a pickle cannot set attributes on a shared one.
        return lambda *arguments: _STAND_INS[module, name](*arguments)


def is_pickle(source: Source) -> bool:
    return source.name.endswith((".pkl", ".pickle"))


def load_plain(source: Source) -> object:
    """Python 2's byte strings come back as bytes, and its unicode strings as text."""
    data = source.read_whole()
    try:
        return _Unpickler(io.BytesIO(data), encoding="bytes").load()
    except Exception as error:  # A damaged pickle can raise almost anything.
        cause = "truncated" if isinstance(error, EOFError) else str(error)[:100]
        raise InputError(
            f"{source}: not a pickle of plain words and numbers ({cause}). Download it again."
        ) from None


def as_bytes(word: object, source: Source) -> bytes:
    if isinstance(word, str):
        return word.encode(errors="surrogatepass")
    if isinstance(word, bytes):
        return word
    raise InputError(f"{source}: holds a {type(word).__name__} in place of a word. Check the file.")
