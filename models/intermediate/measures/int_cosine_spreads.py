from wordhouse.warehouse.comparisons import GroupWords
from wordhouse.warehouse.models import Dbt, Result, Session, rows_of


def model(dbt: Dbt, session: Session) -> Result:
    group_words = GroupWords(dbt.ref("int_group_words"), dbt.ref("int_unit_vectors"))
    scored = dbt.ref("int_word_bias").filter("replicate = 0 and reason is null")
    rows = rows_of(scored.aggregate("embedding_key, comparison, list(distinct word) as words"))
    for row in rows:
        row["words"].sort()
        targets = group_words.vectors.of(row["embedding_key"], row["words"])
        groups = group_words.groups(row["embedding_key"], row["comparison"])
        row["means"], row["spreads"] = groups.cosine_moments(targets)
    return rows
