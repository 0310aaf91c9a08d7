"""Loads the vectors of the study in the current folder as a build does, without dbt."""

from wordhouse.loading.embeddings import load_embeddings
from wordhouse.paths import STUDY_FILE, WAREHOUSE
from wordhouse.store.connect import connect
from wordhouse.store.loads import Store, prepare_store
from wordhouse.store.memory import build_config
from wordhouse.study.read import read_study

if __name__ == "__main__":
    with connect(WAREHOUSE, read_only=False, config=build_config()) as session:
        prepare_store(session)
        store = Store(session)
        load_embeddings(store, read_study(STUDY_FILE), {})
        store.finish()
