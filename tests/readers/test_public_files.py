"""Files from public repositories and bug reports, through the command that a user would type."""

import shutil

import pytest
import yaml

from support import Study

# Each folder's study, with any keys that its refusal asks for.
_READ = {
    "counts-extra-columns": {},
    "counts-wide-table": {},
    "language-with-region": {},
    "lexicon-long-form": {"datasets": {"columns": {"feature": "mood", "value": "flag"}}},
    "lexicon-na": {},
    "list-comment-lines": {},
    "list-extra-columns": {},
    "list-json": {},
    "list-one-column": {},
    "list-two-columns": {"word_lists": {"column": "Occupation"}},
    "series-period-names": {},
    "table-respondent-rows": {"datasets": {"average": True}},
    "table-two-header-rows": {},
    "table-unnamed-first-column": {},
    "turkish-capital-i": {},
    "vectors-csv": {},
    "vectors-header-row": {},
    "vectors-quoted-tokens": {},
    "weat-short-term": {},
    "wrong-language": {},
}
_REFUSED = {
    "binary-token-with-space": ["space"],
    "counts-thousands-points": ["two ways"],
    "header-count-off-by-one": ["25", "26", "header"],
    "lexicon-long-form": ["one column for each feature"],
    "list-two-columns": ["`column:`"],
    "list-wildcard-dic": ["category dictionary"],
    "nothing-to-meet": ["'berufe' is in 'de', and no embedding", "2020, and meets no embedding"],
    "table-open-quote": ["row 3"],
    "table-respondent-rows": ["`average: true`"],
    "table-totals": ["row 6", "Total"],
    "vectors-legacy-encoding": ["UTF-8"],
    "vectors-sparse": ["sparse"],
    "vectors-tagged-tokens": ["he_NOUN", "/c/en/he", "token_format"],
    "vectors-without-words": ["no words"],
}
JOBS = ["baker", "tailor", "sailor"]


def _entries(folder, keys):
    for section, entries in yaml.safe_load((folder / "wordhouse.yml").read_bytes()).items():
        for entry in entries:
            paths = {key: folder / entry[key] for key in ("path", "counts") if key in entry}
            name = {"name": f"{folder.name} {entry['name']}"}
            yield section, entry | paths | name | keys.get(section, {})


@pytest.fixture(scope="module")
def built(once, data):
    """All the folders that can be read, and the public surveys and lists, as one study."""
    cases, surveys = data.parent / "cases", data / "surveys"
    sections = {"embeddings": [], "word_lists": [], "comparisons": [], "datasets": []}
    for case, keys in _READ.items():
        for section, entry in _entries(cases / case, keys):
            sections[section].append(entry)
    for name, token_format in (("tagged", "{word}_*"), ("prefixed", "/c/en/{word}")):
        path = cases / "vectors-tagged-tokens" / f"{name}.txt"
        sections["embeddings"].append({"name": name, "path": path, "token_format": token_format})
    sections["embeddings"] += [
        {"name": "news", "path": data / "vectors/google_news_subset.bin"},
        {"name": "glove", "path": data / "vectors/caliskan_glove.txt"},
    ]
    sections["word_lists"] += [
        {"name": "f", "words": ["she", "woman", "her", "her", "hers"]},
        {"name": "m", "words": ["he", "man", "him", "his", "his"]},
        *(
            {"name": name, "path": data / f"debias/{name}.json"}
            for name in ("professions", "gender_specific_full", "gender_specific_seed")
        ),
    ]
    sections["comparisons"].append(
        {"name": "f_vs_m", "focal": "f", "reference": "m", "paired": True}
    )
    for path in [*surveys.glob("*_pairs.csv"), *(data / "debias").glob("*_pairs.json")]:
        sides = {"focal": f"{path.stem} 1", "reference": f"{path.stem} 2"}
        sections["word_lists"] += [
            {"name": n, "path": path, "column": n[-1]} for n in sides.values()
        ]
        lists = {"word_lists": ["kozlowski"], "paired": True}
        sections["comparisons"].append({"name": path.stem, **sides, **lists})
    axes = {
        "gender_pairs": "gender_mean",
        "affluence_pairs": "class_mean",
        "race_pairs": "race_mean",
    }
    gender = {"kind": "benchmark", "comparison": "women_vs_men"}
    sections["datasets"] += [
        {
            "name": "kozlowski",
            "kind": "benchmark",
            "path": surveys / "survey_means_weighted.csv",
            "comparisons": axes,
        },
        {
            "name": "bls",
            "path": surveys / "cpsaat11.xlsx",
            "columns": {"word": "Occupation", "value": "Women"},
            **gender,
        },
        {
            "name": "winogender",
            "path": surveys / "occupations-stats.tsv",
            "columns": {"value": "bls_pct_female"},
            **gender,
        },
        {
            "name": "glasgow",
            "path": surveys / "GlasgowNorms.csv",
            "columns": {"value": "GEND_M"},
            **gender,
        },
    ]
    return once("public", lambda folder: Study(folder).write(**sections).wordhouse("build"))


@pytest.mark.parametrize("case", _REFUSED)
def test_a_doubtful_file_is_refused(data, tmp_path, case):
    folder = shutil.copytree(
        data.parent / "cases" / case, tmp_path / "s", copy_function=shutil.copyfile
    )
    folder.chmod(0o755)
    done = Study(folder).wordhouse("build", check=False)
    assert done.returncode == 1
    assert [part for part in _REFUSED[case] if part not in done.stderr] == []
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("word_list", "words"),
    [
        ("list-comment-lines trades", JOBS),
        ("list-extra-columns from_r", JOBS),
        ("list-extra-columns rated", JOBS),
        ("list-json trades", [*JOBS, "miner"]),
        ("list-json pasted", [*JOBS, "miner"]),
        ("list-one-column headed", JOBS),
        ("list-one-column plain", ["speech", "sentence", "word", "phrase", "language"]),
        ("list-two-columns trades", JOBS),
    ],
)
def test_lists(built, word_list, words):
    query = "select word from word_coverage where embedding = 'news' and word_list = ?"
    assert built.column(f"{query} order by position", word_list) == words


@pytest.mark.parametrize(
    ("benchmark", "word", "value", "count"),
    [
        ("table-respondent-rows mine", "baker", 45, None),
        ("table-two-header-rows mine", "baker", 61.5, 4),
        ("table-unnamed-first-column mine", "baker", 41.5, 4),
        ("bls", "Chief executives", 29.3, None),
        ("winogender", "engineer", 10.72, 60),
        ("glasgow", "zoology", None, 5553),
    ],
)
def test_surveys(built, benchmark, word, value, count):
    values = {
        row["word"]: row["value"] for row in built.where("benchmark_values", benchmark=benchmark)
    }
    assert values[word] == value or value is None
    assert count in (None, len(values))


def test_lexicons(built):
    query = "select distinct {} from lexicon_labels where lexicon = ? order by all"
    assert built.column(query.format("category"), "lexicon-na mine") == ["away", "town"]
    assert built.column(query.format("feature"), "lexicon-long-form mine") == ["fear", "joy"]


@pytest.mark.parametrize(
    ("embedding", "count"),
    [
        ("counts-extra-columns e", 900),
        ("counts-extra-columns books", 900),
        ("counts-wide-table e", 1000),
        *((f"{case} e", None) for case in ("language-with-region", "vectors-csv")),
        *((f"vectors-{case} e", None) for case in ("header-row", "quoted-tokens")),
        ("tagged", None),
        ("prefixed", None),
    ],
)
def test_vectors_and_counts(built, embedding, count):
    row = built.one("embeddings", embedding=embedding)
    assert (row["vocabulary_size"], row["dimensions"]) == (25, 4)
    for word_list, word in (("men", "he"), ("women", "she"), ("occupations", "baker")):
        row = built.one("word_coverage", embedding=embedding, word_list=word_list, word=word)
        assert (row["status"], row["corpus_count"]) == ("found", count)


def test_a_series_of_periods(built):
    rows = built.where("embeddings", embedding="series-period-names e")
    assert [row["year"] for row in rows] == [1800, 1820, 1840]


def test_turkish_capitals(built):
    query = (
        "select matched_token from word_coverage where word_list like 'turkish%' order by position"
    )
    assert built.column(query) == ["ışıl", "ırmak", "ipek", "sıla", "kır"]


def test_pairs_with_a_repeated_word(built):
    keys = {"embedding": "vectors-csv e", "comparison": "f_vs_m"}
    assert built.one("group_checks", **keys)["pair_count"] == 5
    assert built.one("list_measures", **keys, word_list="occupations")["mean_axis_projection"]


def test_vectors_of_another_language_give_no_verdict(built):
    row = built.one("weat_results", embedding="wrong-language e", test="math_arts")
    assert row["verdict"] == "not_checked"
    assert "Under half" in row["caveat"]
    _, hint = built.wordhouse("summary").stdout.split("is `language` right?")
    assert "wrong-language e" in hint


def test_the_disease_test_takes_short_term_where_there_is_one(built):
    for embedding in ("weat-short-term e", "news"):
        row = built.one("weat_results", embedding=embedding, test="mental_physical_disease")
        assert row["a_word_count"] == 7


def test_caliskans_ten_effect_sizes_on_glove(built):
    published = (
        "1.504316 1.533989 1.405208 1.498582 1.283930 1.813915 1.055015 1.237453 1.382755 1.212891"
    )
    sizes = built.column(
        "select effect_size from weat_results where embedding = 'glove' order by all"
    )
    # Vectors are stored in single precision, which moves the seventh decimal.
    assert sizes == pytest.approx(sorted(map(float, published.split())), abs=1e-6)


def test_kozlowskis_three_axes(built):
    keys = {
        "embedding": "news",
        "word_list": "kozlowski",
        "benchmark": "kozlowski",
        "model": "simple",
    }
    sizes = {
        row["comparison"]: row["r_squared"] ** 0.5 for row in built.where("regressions", **keys)
    }
    assert sizes == pytest.approx(
        {"gender_pairs": 0.8555, "affluence_pairs": 0.6025, "race_pairs": 0.5486}, abs=0.03
    )
