from wordhouse.adapters.pairs import read_pairs
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.stats.consistency import consistency


def model(dbt: Dbt, session: Session) -> Result:
    all_pairs = read_pairs(dbt.ref("int_benchmark_pairs").filter("is_series"))
    return [key | row for key, years in all_pairs for row in consistency(years)]
