"""The token table of a Hugging Face model, read from safetensors without PyTorch."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from wordhouse.errors import InputError
from wordhouse.vectors.batch import BATCH_BYTES, Batches, check_shape, make_batch
from wordhouse.vectors.tokenizer import whole_words

FileFinder = Callable[[str], Path | None]

WEIGHTS = "model.safetensors"
WEIGHTS_INDEX = "model.safetensors.index.json"
_TOKEN_TABLE = re.compile(
    r"(.*\.)?(word_embeddings?|wte|embed_tokens|shared|embed_in|tok_embeddings|token_embedding)"
    r"\.weight|embeddings|embedding\.weight"
)


def model_files(model: object, find: FileFinder) -> tuple[Path, Path]:
    """The weights that hold the token table, and the tokenizer. `find` gets a file by name."""
    tokenizer = find("tokenizer.json") or find("vocab.txt")
    weights = find(WEIGHTS)
    if not weights and (index := find(WEIGHTS_INDEX)):
        try:
            shards = json.loads(index.read_bytes())["weight_map"]
            weights = find(Path(shards[_table_name(shards, index)]).name)
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{index}: not a list of weight files. Download it again.") from None
    if not tokenizer or not weights:
        raise InputError(
            f"{model}: has no {WEIGHTS if tokenizer else 'tokenizer.json'}. Load the model and its "
            "tokenizer in transformers and call `save_pretrained`, which writes both."
        )
    return weights, tokenizer


def read_token_table(weights: Path, tokenizer: Path) -> Batches:
    import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 that many models use)
    from safetensors import SafetensorError, safe_open

    words = whole_words(tokenizer)
    try:
        with safe_open(weights, framework="numpy") as file:
            table = file.get_tensor(_table_name(file.keys(), weights))
    except (SafetensorError, TypeError, AttributeError) as error:
        raise InputError(
            f"{weights}: truncated, or not safetensors ({error}). Download it again; after a "
            "`git clone`, run `git lfs pull`."
        ) from None
    tokens, rows = list(words), np.array(list(words.values()), dtype=np.int64)
    if table.ndim != 2 or not len(rows) or rows.min() < 0 or rows.max() >= len(table):
        raise InputError(
            f"{weights}: its token table of shape {table.shape} does not fit {tokenizer.name}. "
            "Take both files from the same model."
        )
    check_shape(weights, *table.shape)
    step = max(1, BATCH_BYTES // (4 * table.shape[1]))
    for start in range(0, len(rows), step):
        part = slice(start, start + step)
        batch = make_batch(tokens[part], table[rows[part]], lambda _: str(weights))
        yield replace(batch, non_word_count=0 if start else len(table) - len(rows))


def _table_name(names: Iterable[str], file: Path) -> str:
    tables = [name for name in names if _TOKEN_TABLE.fullmatch(name)]
    if not tables:
        raise InputError(
            f"{file}: no tensor is named like a token table. Export the table as Parquet instead."
        )
    return min(tables, key=lambda name: ("decoder" in name, len(name), name))
