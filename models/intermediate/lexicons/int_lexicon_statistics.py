from collections.abc import Iterator

from wordhouse.adapters.comparisons import Baselines
from wordhouse.adapters.relations import settings_of
from wordhouse.adapters.unit_vectors import UnitVectors
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.project.reuse import Narrow, Reusable
from wordhouse.stats.types import Row


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    results, scores = dbt.ref("int_lexicon_results"), dbt.ref("int_lexicon_scores")
    labels, chosen = dbt.ref("stg_lexicon_labels"), dbt.ref("stg_chosen_categories")
    groups, ordinary = dbt.ref("int_group_words"), dbt.ref("int_baseline_scores")
    vectors = UnitVectors(dbt.ref("int_unit_vectors"))
    baselines = Baselines(ordinary, dbt.ref("int_baseline_vectors"))
    stg_settings = dbt.ref("stg_settings")
    settings = settings_of(stg_settings)

    def compute(changed: Narrow) -> Iterator[Row]:
        # These take a second to import, and most studies have no lexicon.
        from wordhouse.adapters.lexicons import read_lexicons
        from wordhouse.stats.lexicon_statistics import lexicon_statistics

        given = labels.filter("is_in_every_file and coalesce(category, value::varchar) is not null")
        lexicons = read_lexicons(
            changed(results), scores, given, chosen, groups, vectors, baselines
        )
        return (lexicon_statistics(lexicon, settings) for lexicon in lexicons)

    inputs = [results, scores, labels, chosen, groups, ordinary, stg_settings]
    keys = ("embedding_key", "comparison", "lexicon")
    return Reusable(keys, inputs, dbt.ref("stg_embeddings"), compute)
