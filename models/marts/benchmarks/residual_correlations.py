from wordhouse.stats.beyond_control import residual_correlation
from wordhouse.warehouse.models import Dbt, Result, Session
from wordhouse.warehouse.pairs import read_pairs


def model(dbt: Dbt, session: Session) -> Result:
    all_pairs = read_pairs(dbt.ref("int_benchmark_pairs").filter("control_value is not null"))
    return [key | residual_correlation(pairs) for key, years in all_pairs for pairs in years]
