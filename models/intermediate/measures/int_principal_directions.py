import numpy as np

from wordhouse.adapters.relations import groups_of
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.stats.directions import principal_direction


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    pairs = dbt.ref("int_pair_directions").select("embedding_key, comparison, pair, difference")
    return [
        key | principal_direction(np.array([row["difference"] for row in rows]))
        for key, rows in groups_of(pairs, "embedding_key", "comparison")
    ]
