from collections.abc import Iterator

from wordhouse.adapters.comparisons import Baselines, GroupWords
from wordhouse.adapters.list_series import read_list_series
from wordhouse.adapters.random_groups import RandomGroups
from wordhouse.adapters.relations import settings_of
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.project.reuse import Narrow, Reusable
from wordhouse.stats.list_statistics import list_statistics
from wordhouse.stats.types import Row


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    scores, groups = dbt.ref("int_list_scores"), dbt.ref("int_group_words")
    ordinary, windows = dbt.ref("int_baseline_scores"), dbt.ref("stg_trend_windows")
    vectors, ordinary_vectors = dbt.ref("int_unit_vectors"), dbt.ref("int_baseline_vectors")
    neighbours = dbt.ref("int_frequency_neighbours"), dbt.ref("int_neighbour_vectors")
    stg_settings = dbt.ref("stg_settings")
    settings = settings_of(stg_settings)

    def compute(changed: Narrow) -> Iterator[Row]:
        for lists in read_list_series(
            changed(scores),
            windows.fetchall(),
            GroupWords(changed(groups), vectors),
            Baselines(ordinary, ordinary_vectors),
            RandomGroups(*neighbours, settings),
        ):
            yield from list_statistics(lists, settings.draws, settings.seed)

    inputs = [scores, groups, ordinary, windows, stg_settings]
    keys = ("embedding", "comparison", "word_list")
    return Reusable(keys, inputs, dbt.ref("stg_embeddings"), compute)
