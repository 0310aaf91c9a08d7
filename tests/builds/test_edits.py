"""After any sequence of edits, a study has the marts of a fresh folder."""

import copy as copying
import os
import shutil

import numpy as np
import pytest

from made_up import DOGS, FILLERS, SECTIONS, THINGS, counts, vectors
from support import Study, binary_vectors, write

_SEQUENCES = int(os.environ.get("WORDHOUSE_SEQUENCES", 1))
_BUILDS = int(os.environ.get("WORDHOUSE_BUILDS", 3))


def _named(study, section, name):
    return next(entry for entry in study[section] if entry["name"] == name)


def _new_year(folder, year, seed):
    write(folder / f"yearly/{year}.bin", binary_vectors(vectors(seed).items()))
    _new_counts(folder, year, seed)


def _new_counts(folder, year, seed):
    write(folder / f"counts/{year}.txt", "".join(f"{w} {n}\n" for w, n in counts(seed).items()))


def _replace(path, old, new):
    write(path, path.read_text().replace(old, new))


# Each takes the study, its folder and a source of randomness.
_EDITS = [
    lambda s, f, r: s["word_lists"].append({"name": "more", "words": list(r.choice(FILLERS, 9))}),
    lambda s, f, r: write(f / "things.txt", "\n".join(r.permutation(THINGS)[:20])),
    lambda s, f, r: _named(s, "word_lists", "dogs").update(words=list(r.permutation(DOGS))),
    lambda s, f, r: _named(s, "word_lists", "pets")["words"].append(r.choice(FILLERS)),
    lambda s, f, r: _named(s, "word_lists", "some_fillers")["words"].pop(r.integers(40)),
    lambda s, f, r: _named(s, "comparisons", "dogs_vs_cats").update(paired=False),
    lambda s, f, r: _named(s, "embeddings", "overlapping").update(window=2),
    lambda s, f, r: _named(s, "embeddings", "turned").update(min_count=int(r.integers(200, 900))),
    lambda s, f, r: _named(s, "datasets", "coding").update(categories={"kind": ["b", "a"]}),
    lambda s, f, r: s["trend_windows"].append({"from_year": 2002, "to_year": 2005}),
    lambda s, f, r: s["weat_tests"][0].update(attributes=["dogs", "cats"]),
    lambda s, f, r: s["settings"].update(seed=int(r.integers(1, 99))),
    lambda s, f, r: _new_year(f, 2002, r.integers(2010, 2020)),
    lambda s, f, r: _new_year(f, 2009, 2009),
    lambda s, f, r: _new_counts(f, 2005, r.integers(99)),
    lambda s, f, r: _replace(f / "poll.csv", "thing03,2001,9", "thing03,2001,2"),
    lambda s, f, r: _replace(f / "coding.csv", ",a,dull", ",b,dull"),
]


@pytest.mark.parametrize("seed", range(_SEQUENCES))
def test_a_random_sequence_of_edits(copy, tmp_path, seed):
    random = np.random.default_rng(seed)
    sections = copying.deepcopy(SECTIONS) | {"settings": {}}
    # The seed changes every result, which would hide a stale one. So it never comes last.
    reseed, order = _EDITS[11], random.permutation(_EDITS[:11] + _EDITS[12:])
    rounds = [list(edits) for edits in np.array_split(order, _BUILDS)]
    rounds[0].append(reseed)
    for edits in rounds:
        for edit in edits:
            edit(sections, copy.folder, random)
        copy.write(**sections)
        if edits is rounds[-1]:
            # This gives word_bias new hashes and old inputs.
            copy.wordhouse("build", "--select", "+int_input_hashes", "word_bias", check=False)
        assert "Ran" in copy.wordhouse("build").stderr
    built = shutil.ignore_patterns("warehouse.duckdb", "published", ".wordhouse")
    fresh = Study(shutil.copytree(copy.folder, tmp_path / "fresh", ignore=built))
    fresh.wordhouse("build")
    edited, expected = copy.snapshot(), fresh.snapshot()
    assert [mart for mart in expected if edited[mart] != expected[mart]] == []

    assert "Nothing has changed" in copy.wordhouse("build").stderr
    _new_year(copy.folder, 2010, 2010)
    query = "select word_list, input_hash from intermediate.int_list_statistics where embedding = ?"
    kept = copy.rows(query, "two_years")
    copy.wordhouse("build")
    assert copy.where("embeddings", embedding_key="yearly@2010")
    assert sorted(copy.rows(query, "two_years")) == sorted(kept)
