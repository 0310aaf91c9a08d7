"""Token tables, with each way that tokenizers mark the start of a word."""

import json
from unittest.mock import MagicMock

import huggingface_hub as hub
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from support import read_vectors, write
from wordhouse.errors import InputError
from wordhouse.study.schema import Embedding
from wordhouse.vectors.locate import locate
from wordhouse.vectors.tokenizer import whole_words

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


@pytest.mark.parametrize(
    ("first_step", "rows"),
    [
        ({"add_prefix_space": True}, {"她": 2, "他": 4, "们": 5}),
        ({"prepend_scheme": "always"}, {"她": 2, "他": 4, "们": 5}),
        ({"prepend_scheme": "never"}, {"她": 1, "他": 4, "们": 5}),
    ],
)
def test_an_unspaced_word_has_the_row_that_its_tokenizer_gives(tmp_path, first_step, rows):
    # `▁她` at -9 beats `▁` and `她` at -2 - 8, but `▁他` at -9 loses to -2 - 5.
    vocabulary = [["▁", -2], ["她", -8], ["▁她", -9], ["▁他", -9], ["他", -5], ["们", -9]]
    tokenizer = {
        "pre_tokenizer": {"type": "Metaspace", **first_step},
        "model": {"type": "Unigram", "vocab": vocabulary},
    }
    assert whole_words(write(tmp_path / "tokenizer.json", json.dumps(tokenizer))) == rows


@pytest.fixture
def download(monkeypatch):
    monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(hub, "hf_hub_download", mock := MagicMock())
    return mock


@pytest.mark.parametrize("revision", [None, "v1"])
def test_all_files_come_from_one_commit(tmp_path, download, revision):
    download.side_effect = lambda _, file, **__: str(tmp_path / "snapshots" / "abc123" / file)
    [file] = locate(Embedding(name="x", source="owner/model", revision=revision))
    assert file.revision == "abc123"
    assert [call.kwargs["revision"] for call in download.call_args_list] == [revision, "abc123"]


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ("GatedRepoError", "is gated.*HF_TOKEN"),
        ("RepositoryNotFoundError", "is private.*HF_TOKEN"),
        ("RevisionNotFoundError", "has no revision 'v1'"),
        ("HfHubHTTPError", "Could not download tokenizer.json"),
    ],
)
def test_a_model_that_cannot_be_had(download, error, message):
    download.side_effect = getattr(hub.errors, error)("refused", response=MagicMock())
    with pytest.raises(InputError, match=message):
        locate(Embedding(name="x", source="owner/model", revision="v1"))


@pytest.mark.parametrize("origin", [{"path": "v.txt"}, {"source": "glove-6b"}])
def test_only_a_hub_model_has_a_revision(origin, monkeypatch):
    monkeypatch.setattr("wordhouse.vectors.locate.fetch", None)
    with pytest.raises(InputError, match="only a Hugging Face model"):
        locate(Embedding(name="x", revision="v1", **origin))
