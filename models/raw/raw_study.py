from wordhouse.loading.study import load_study
from wordhouse.project.models import Dbt, Result, Session


def model(dbt: Dbt, session: Session) -> Result:
    dbt.config(materialized="wordhouse_table")
    return load_study(session)
