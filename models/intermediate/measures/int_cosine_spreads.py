from collections.abc import Iterator

from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.relations import rows_of
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.project.reuse import Narrow, Reusable
from wordhouse.stats.types import Row


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    groups, vectors = dbt.ref("int_group_words"), dbt.ref("int_unit_vectors")
    scored = dbt.ref("int_word_bias").filter("replicate = 0 and reason is null")
    words = scored.select("embedding_key, comparison, matched_token")

    def compute(changed: Narrow) -> Iterator[Row]:
        group_words = GroupWords(changed(groups), vectors)
        tokens = "embedding_key, comparison, list_sort(list(distinct matched_token)) as tokens"
        for row in rows_of(changed(words).aggregate(tokens)):
            targets = group_words.vectors.of(row["embedding_key"], row["tokens"])
            both = group_words.groups(row["embedding_key"], row["comparison"])
            row["means"], row["spreads"] = both.cosine_moments(targets)
            yield row

    keys = ("embedding_key", "comparison")
    return Reusable(keys, [words, groups], dbt.ref("stg_embeddings"), compute)
