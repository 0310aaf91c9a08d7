from wordhouse.adapters.pairs import read_pairs
from wordhouse.project.models import Dbt, Result, Session, settings_of
from wordhouse.stats.list_bias import beside_benchmark


def model(dbt: Dbt, session: Session) -> Result:
    settings = settings_of(dbt.ref("stg_study"))
    dated = dbt.ref("int_benchmark_pairs").filter("is_series and benchmark_year is not null")
    return [
        key | row
        for key, years in read_pairs(dated)
        for row in beside_benchmark(years, settings.draws, settings.seed)
    ]
