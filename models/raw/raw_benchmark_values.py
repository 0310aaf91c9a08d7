from wordhouse.warehouse.load_datasets import load_benchmark_values
from wordhouse.warehouse.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    return load_benchmark_values(session, study_of(dbt.ref("raw_study")))
