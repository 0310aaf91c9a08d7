"""New questions about a large embedding, from the start of the process to the answer."""

import json
from collections.abc import Iterator
from functools import partial

from benchmarks import harness, inputs, loading

_WORDS = [*map(inputs.made_up_word, (77, 123_456, 2_999_990)), "nurse", "carpenter"]


def run() -> Iterator[str]:
    study, _ = loading.built_large()
    source = inputs.binary_file(3_000_000)
    saved = source.with_suffix(".kv")
    if not saved.exists():
        harness.peer("load.py", source, saved)
    groups = json.dumps([inputs.built_in_lists()[name] for name in ("women", "men")])
    for job, words, call, target in (
        ("Score five new words", _WORDS, f"bias('large', 'women_vs_men', {_WORDS})", 5),
        ("Rank the vocabulary", [], "rank_vocabulary('large', 'women_vs_men') limit 20", 15),
    ):
        sql = f"select word, relative_norm_distance from {call}"
        ours, theirs = harness.in_turn(
            partial(harness.wordhouse, study, "sql", "--csv", sql),
            partial(harness.peer, "question.py", saved, groups, json.dumps(words)),
        )
        for line in ours.output.split()[1:]:
            word, score = line.split(",")
            harness.agree(word, float(score), theirs.result[word])
        yield harness.faster(f"{job} of 3,000,000", ours, "WEFE on mapped vectors", theirs, target)
