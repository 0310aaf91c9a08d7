"""Token tables, with each way that tokenizers mark the start of a word."""

import json

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from support import read_vectors, write
from wordhouse.errors import InputError

TABLE = np.arange(10.0).reshape(5, 2)


def ids(*tokens):
    return {token: row for row, token in enumerate(tokens)}


# In each, row 0 is special, rows 1 and 3 are whole words and the others are pieces.
TOKENIZERS = {
    "WordPiece": {
        "model": {"type": "WordPiece", "vocab": ids("<s>", "she", "##s", "café", "[unused0]")}
    },
    "byte-level": {
        "pre_tokenizer": {"type": "ByteLevel"},
        "model": {"type": "BPE", "vocab": ids("<s>", "Ġshe", "she", "ĠcafÃ©", "ĠÃ")},
    },
    "SentencePiece": {
        "model": {
            "type": "Unigram",
            "vocab": [[t, 0] for t in ("<s>", "▁she", "she", "▁café", "▁")],
        }
    },
    "end of word": {
        "model": {
            "end_of_word_suffix": "</w>",
            "vocab": ids("<s>", "she</w>", "she", "café</w>", "c"),
        }
    },
}


def save(folder, tokenizer, table=TABLE, file="model.safetensors"):
    special = {"added_tokens": [{"id": 0, "special": True}]}
    write(folder / "tokenizer.json", json.dumps(TOKENIZERS[tokenizer] | special))
    save_file({"model.embed_tokens.weight": table, "wpe.weight": TABLE + 1}, folder / file)


@pytest.mark.parametrize("tokenizer", TOKENIZERS)
@pytest.mark.parametrize("precision", [np.float32, ml_dtypes.bfloat16])
def test_whole_words_only(tmp_path, tokenizer, precision):
    save(tmp_path, tokenizer, TABLE.astype(precision))
    assert read_vectors(tmp_path) == [("she", [2, 3]), ("café", [6, 7])]


def test_weights_in_shards(tmp_path):
    save(tmp_path, "WordPiece", file="part.safetensors")
    shards = {"weight_map": {"model.embed_tokens.weight": "part.safetensors", "x": "absent"}}
    write(tmp_path / "model.safetensors.index.json", json.dumps(shards))
    assert len(read_vectors(tmp_path)) == 2


def test_files_that_do_not_belong_together(tmp_path):
    save(tmp_path, "WordPiece", TABLE[:2])
    with pytest.raises(InputError, match="does not fit"):
        read_vectors(tmp_path)
    write(tmp_path / "model.safetensors", "version https://git-lfs.github.com/spec/v1")
    with pytest.raises(InputError, match="git lfs pull"):
        read_vectors(tmp_path)
