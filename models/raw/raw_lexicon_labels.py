from wordhouse.loading.datasets import load_lexicon_labels
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    return load_lexicon_labels(session, study_of(dbt.ref("raw_study")))
