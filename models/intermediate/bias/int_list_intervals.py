from wordhouse.stats.list_bias import list_intervals
from wordhouse.stats.multiple_tests import adjust
from wordhouse.warehouse.models import Dbt, Result, Session, settings_of
from wordhouse.warehouse.scores import read_series


def model(dbt: Dbt, session: Session) -> Result:
    settings = settings_of(dbt.ref("stg_study"))
    all_series = read_series(
        dbt.ref("int_list_scores"), dbt.ref("int_group_words"), dbt.ref("int_unit_vectors")
    )
    rows = [
        key | row
        for key, series in all_series
        for row in list_intervals(series, settings.draws, settings.seed)
    ]
    return adjust(rows, family=("embedding", "comparison"))
