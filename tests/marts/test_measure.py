"""`Study.measure` gives what a build would."""

import pandas as pd
import pytest

import wordhouse
from made_up import CATS, DOGS, THINGS

_ADJUSTED = {"holm_p_value", "bh_p_value", "family"}


@pytest.mark.parametrize(
    ("embedding", "comparison", "word_list", "lists"),
    [
        ("yearly", "cats_vs_dogs", "things", (CATS, DOGS, THINGS, True)),
        (
            "overlapping",
            "tangled",
            "dogs",
            (CATS, [*DOGS, "cat0", "unheard", "unseen"], DOGS, False),
        ),
        (
            "by_hand",
            "compass",
            "probe",
            (["up", "right"], ["left"], ["Nurse", "nurse", "Right", "café", "x"], False),
        ),
        ("by_hand", "empty", "probe", (["unheard"], ["left"], ["nurse"], False)),
    ],
)
def test_the_row_that_list_bias_has(study, embedding, comparison, word_list, lists):
    typed = dict(zip(("focal", "reference", "words", "paired"), lists, strict=True))
    measured = wordhouse.Study(study.folder).measure(embedding, **typed).to_dict("records")
    keys = {"embedding": embedding, "comparison": comparison, "word_list": word_list}
    for ours, built, judged in zip(
        measured, study.where("list_bias", **keys), study.where("robustness", **keys), strict=True
    ):
        assert built.keys() - ours.keys() == {"comparison", "word_list", "result_key"}
        for name in built.keys() & ours.keys() - _ADJUSTED:
            if built[name] is None:
                assert pd.isna(ours[name]), name
            elif isinstance(built[name], float):
                assert ours[name] == pytest.approx(built[name], rel=1e-9, abs=1e-12), name
            else:
                assert ours[name] == built[name], name
        # The build adjusts for its other lists as well.
        assert ours["verdict"] == judged["verdict"] or "many tests" in judged["caveat"]


@pytest.mark.parametrize(
    ("embedding", "keys", "message"),
    [
        ("yearli", {}, "no embedding 'yearli'"),
        ("yearly", {"words": "thing01"}, "as a list"),
        ("yearly", {"words": []}, "has no words"),
        ("yearly", {"focal": CATS[:2], "paired": True}, "same number"),
    ],
)
def test_a_bad_question_gets_a_message(study, embedding, keys, message):
    question = {"focal": CATS, "reference": DOGS, "words": THINGS} | keys
    with pytest.raises(wordhouse.InputError, match=message):
        wordhouse.Study(study.folder).measure(embedding, **question)
