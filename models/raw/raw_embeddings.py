from wordhouse.warehouse.load_embeddings import load_embeddings
from wordhouse.warehouse.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    # Every other loader comes first and every later table waits for this one, so that bad input
    # of any kind stops the build before a mart changes.
    dbt.ref("raw_occupation_shares")
    listed = dbt.ref("raw_listed_tokens").aggregate("language, list(token)")
    return load_embeddings(session, study_of(dbt.ref("raw_study")), dict(listed.fetchall()))
