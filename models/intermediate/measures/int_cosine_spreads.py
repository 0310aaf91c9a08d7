from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.relations import rows_of
from wordhouse.project.models import Dbt, Result, Session


def model(dbt: Dbt, session: Session) -> Result:
    group_words = GroupWords(dbt.ref("int_group_words"), dbt.ref("int_unit_vectors"))
    scored = dbt.ref("int_word_bias").filter("replicate = 0 and reason is null")
    rows = rows_of(
        scored.aggregate("embedding_key, comparison, list(distinct matched_token) as tokens")
    )
    for row in rows:
        row["tokens"].sort()
        targets = group_words.vectors.of(row["embedding_key"], row["tokens"])
        groups = group_words.groups(row["embedding_key"], row["comparison"])
        row["means"], row["spreads"] = groups.cosine_moments(targets)
    return rows
