from wordhouse.adapters.relations import rows_of
from wordhouse.loading.datasets import load_word_lists
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    built_in = dbt.ref("built_in_words").aggregate("word_list, list(word) as words")
    return load_word_lists(session, study_of(dbt.ref("raw_study")), rows_of(built_in))
