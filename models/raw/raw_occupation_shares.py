from wordhouse.adapters.relations import rows_of
from wordhouse.loading.datasets import load_occupation_shares
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    crosswalk = rows_of(dbt.ref("occupation_crosswalk").select("occ1950, word"))
    return load_occupation_shares(session, study_of(dbt.ref("raw_study")), crosswalk)
