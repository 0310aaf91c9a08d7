from wordhouse.stats.shifts import year_correlations
from wordhouse.warehouse.models import Dbt, Result, Session, stack
from wordhouse.warehouse.scores import read_time_series


def model(dbt: Dbt, session: Session) -> Result:
    all_series = read_time_series(dbt.ref("int_list_means"), dbt.ref("int_list_scores"))
    return stack(key | year_correlations(series, years) for key, years, series in all_series)
