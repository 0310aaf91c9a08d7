from wordhouse.stats.multiple_tests import adjust
from wordhouse.stats.trends import trends
from wordhouse.warehouse.models import Dbt, Result, Session
from wordhouse.warehouse.scores import read_time_series


def model(dbt: Dbt, session: Session) -> Result:
    windows = dbt.ref("stg_trend_windows").fetchall()
    all_series = read_time_series(
        dbt.ref("int_list_means"),
        dbt.ref("int_list_scores"),
        dbt.ref("int_group_words"),
        dbt.ref("int_unit_vectors"),
    )
    rows = [
        key | row for key, years, series in all_series for row in trends(series, years, windows)
    ]
    return adjust(rows, family=("embedding", "comparison"))
