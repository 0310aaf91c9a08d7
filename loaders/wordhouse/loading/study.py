"""Loads everything that a study names. Nothing is given back, or dropped from the store, unless
all of it has loaded and passed its checks."""

import json

import pyarrow as pa
from duckdb import DuckDBPyConnection

from wordhouse.freshness import stamp_of
from wordhouse.loading.arrow import nested, texts
from wordhouse.loading.datasets import load_datasets, load_word_lists
from wordhouse.loading.definitions import definitions
from wordhouse.loading.embeddings import EMBEDDINGS, load_embeddings
from wordhouse.loading.match_checks import MatchChecks
from wordhouse.paths import STUDY_FILE
from wordhouse.project.package import check_package
from wordhouse.release import release
from wordhouse.store.loads import Store, input_files, prepare_store
from wordhouse.store.memory import make_room
from wordhouse.store.spellings import spellings_of
from wordhouse.study.read import read_study
from wordhouse.study.references import resolve


def load_study(session: DuckDBPyConnection) -> pa.Table:
    """One row, which holds each of the study's flat tables as a list."""
    check_package()
    stamp = json.dumps(stamp_of(STUDY_FILE))
    study = resolve(read_study(STUDY_FILE))
    prepare_store(session)
    store = Store(session)
    own_lists, data = load_word_lists(store, study), load_datasets(store, study)
    tables = data | definitions(study, own_lists, data)
    spellings = spellings_of(session, tables["needed_words"])
    by_language = spellings.group_by("language").aggregate([("token", "distinct")])
    tokens = dict(zip(*by_language.to_pydict().values(), strict=True))
    embeddings = load_embeddings(store, study, tokens)
    MatchChecks(session, study, spellings, data).run(embeddings)
    store.finish()
    make_room(session, embeddings, tables["needed_words"], len(tables["comparison_lists"]))
    tables["embeddings"] = pa.Table.from_pylist(embeddings, EMBEDDINGS)
    tables["input_files"] = texts("kind file_name sha256", input_files(session))
    return nested(tables).append_column("stamp", [[stamp]]).append_column("release", [[release()]])
