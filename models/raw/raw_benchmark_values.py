from wordhouse.loading.datasets import load_benchmark_values
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    return load_benchmark_values(session, study_of(dbt.ref("raw_study")))
