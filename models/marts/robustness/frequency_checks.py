from wordhouse.stats.frequency import frequency_check
from wordhouse.stats.multiple_tests import adjust
from wordhouse.warehouse.models import Dbt, Result, Session, settings_of
from wordhouse.warehouse.random_groups import read_random_groups


def model(dbt: Dbt, session: Session) -> Result:
    cases = read_random_groups(
        dbt.ref("int_list_scores"),
        dbt.ref("embeddings"),
        dbt.ref("int_group_words"),
        dbt.ref("int_unit_vectors"),
        dbt.ref("int_frequency_neighbours"),
        dbt.ref("int_neighbour_vectors"),
        settings_of(dbt.ref("stg_study")),
    )
    rows = [key | frequency_check(scores, null_means) for key, scores, null_means in cases]
    return adjust(rows, family=("embedding", "comparison"), column="null_p_value")
