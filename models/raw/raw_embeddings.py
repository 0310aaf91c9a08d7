from wordhouse.adapters.relations import rows_of
from wordhouse.loading.embeddings import load_embeddings
from wordhouse.loading.match_checks import MatchChecks
from wordhouse.project.models import Dbt, Result, Session, study_of


def model(dbt: Dbt, session: Session) -> Result:
    # Every other loader comes first and every later table waits for this one, so that bad input
    # of any kind stops the build before a mart changes.
    study, listed = study_of(dbt.ref("raw_study")), dbt.ref("raw_listed_tokens")
    dated = dbt.ref("raw_benchmark_values").select("benchmark as dataset, year")
    dated = dated.union(dbt.ref("raw_occupation_shares").select("census, year"))
    years = dated.filter("year is not null").aggregate(
        "dataset, list_sort(list(distinct year)) as years"
    )
    checks = MatchChecks(study, listed, rows_of(dbt.ref("raw_measures")), rows_of(years))
    tokens = listed.aggregate("language, list(distinct token)")
    return load_embeddings(session, study, dict(tokens.fetchall()), checks.run)
