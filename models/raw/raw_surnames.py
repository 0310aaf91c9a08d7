from wordhouse.loading.datasets import load_surnames
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    return load_surnames(session, study_of(dbt.ref("raw_study")))
