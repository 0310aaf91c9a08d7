from wordhouse.adapters.comparisons import Baselines, GroupWords
from wordhouse.adapters.list_series import read_list_series
from wordhouse.adapters.random_groups import RandomGroups
from wordhouse.project.models import Dbt, Result, Session, settings_of
from wordhouse.stats.list_statistics import list_statistics


def model(dbt: Dbt, session: Session) -> Result:
    settings = settings_of(dbt.ref("stg_study"))
    group_words = GroupWords(dbt.ref("int_group_words"), dbt.ref("int_unit_vectors"))
    baselines = Baselines(dbt.ref("int_baseline_scores"), dbt.ref("int_baseline_vectors"))
    random_groups = RandomGroups(
        dbt.ref("int_frequency_neighbours"), dbt.ref("int_neighbour_vectors"), settings
    )
    windows = dbt.ref("stg_trend_windows").fetchall()
    embeddings = read_list_series(
        dbt.ref("int_list_scores"), windows, group_words, baselines, random_groups
    )
    return [
        row for lists in embeddings for row in list_statistics(lists, settings.draws, settings.seed)
    ]
