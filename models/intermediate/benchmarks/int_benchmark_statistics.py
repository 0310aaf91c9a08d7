from collections.abc import Iterator

from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.pairs import read_pairs
from wordhouse.adapters.relations import settings_of
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.project.reuse import Narrow, Reusable
from wordhouse.stats.benchmark_statistics import benchmark_statistics
from wordhouse.stats.types import Row


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    pairs, groups = dbt.ref("int_benchmark_pairs"), dbt.ref("int_group_words")
    vectors = dbt.ref("int_unit_vectors")
    stg_settings = dbt.ref("stg_settings")
    settings = settings_of(stg_settings)

    def compute(changed: Narrow) -> Iterator[Row]:
        for key, years in read_pairs(changed(pairs), GroupWords(changed(groups), vectors)):
            yield key | benchmark_statistics(years, settings.draws, settings.seed)

    keys = ("embedding", "comparison", "word_list", "benchmark")
    return Reusable(keys, [pairs, groups, stg_settings], dbt.ref("stg_embeddings"), compute)
