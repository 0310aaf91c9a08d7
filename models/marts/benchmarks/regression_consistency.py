from wordhouse.stats.consistency import consistency
from wordhouse.warehouse.models import Dbt, Result, Session
from wordhouse.warehouse.pairs import read_pairs


def model(dbt: Dbt, session: Session) -> Result:
    all_pairs = read_pairs(dbt.ref("int_benchmark_pairs").filter("is_series"))
    return [key | row for key, years in all_pairs for row in consistency(years)]
