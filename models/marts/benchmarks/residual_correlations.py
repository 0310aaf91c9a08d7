from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.pairs import read_pairs
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.stats.beyond_control import residual_correlation


def model(dbt: Dbt, session: Session) -> Result:
    group_words = GroupWords(dbt.ref("int_group_words"), dbt.ref("int_unit_vectors"))
    controlled = dbt.ref("int_benchmark_pairs").filter("control_value is not null")
    all_pairs = read_pairs(controlled, group_words)
    return [key | residual_correlation(pairs) for key, years in all_pairs for pairs in years]
