from collections.abc import Iterator

from wordhouse.adapters.relations import settings_of
from wordhouse.adapters.weat_sets import read_weat_sets
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.project.reuse import Narrow, Reusable
from wordhouse.stats.types import Row


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    cosines, words = dbt.ref("int_weat_cosines"), dbt.ref("int_weat_words")
    unit_vectors = dbt.ref("int_unit_vectors")
    stg_settings = dbt.ref("stg_settings")
    settings = settings_of(stg_settings)

    def compute(changed: Narrow) -> Iterator[Row]:
        from wordhouse.stats.rnsb import rnsb
        from wordhouse.stats.weat import weat

        for key, sets, vectors in read_weat_sets(changed(cosines), words, unit_vectors):
            yield key | weat(sets, settings.weat_draws, settings.seed) | {"rnsb": rnsb(*vectors)}

    inputs = [cosines, words, stg_settings]
    return Reusable(("embedding_key", "test"), inputs, dbt.ref("stg_embeddings"), compute)
