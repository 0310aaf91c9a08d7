from wordhouse.warehouse.load_datasets import load_occupation_shares
from wordhouse.warehouse.models import Dbt, Result, Session, rows_of, study_of


def model(dbt: Dbt, session: Session) -> Result:
    crosswalk = rows_of(dbt.ref("occupation_crosswalk").select("occ1950, word"))
    return load_occupation_shares(session, study_of(dbt.ref("raw_study")), crosswalk)
