from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.pairs import read_pairs
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.stats.multiple_tests import adjust
from wordhouse.stats.regressions import fit_models


def model(dbt: Dbt, session: Session) -> Result:
    group_words = GroupWords(dbt.ref("int_group_words"), dbt.ref("int_unit_vectors"))
    all_pairs = read_pairs(dbt.ref("int_benchmark_pairs"), group_words)
    rows = [key | row for key, years in all_pairs for row in fit_models(years)]
    return adjust(rows, family=("embedding", "comparison", "benchmark", "model"))
