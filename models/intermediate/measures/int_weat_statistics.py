from wordhouse.adapters.weat_sets import read_weat_sets
from wordhouse.project.models import Dbt, Result, Session, settings_of
from wordhouse.stats.multiple_tests import adjust
from wordhouse.stats.rnsb import rnsb
from wordhouse.stats.weat import weat


def model(dbt: Dbt, session: Session) -> Result:
    settings = settings_of(dbt.ref("stg_study"))
    tests = read_weat_sets(
        dbt.ref("int_weat_cosines"),
        dbt.ref("int_weat_words"),
        dbt.ref("int_unit_vectors"),
        dbt.ref("int_embeddings"),
    )
    rows = [
        key | weat(cosines, settings.weat_draws, settings.seed) | {"rnsb": rnsb(*vectors)}
        for key, cosines, vectors in tests
    ]
    return adjust(rows, family=("embedding",))
