from wordhouse.stats.lexicon_sensitivity import Rules, sensitivity
from wordhouse.warehouse.lexicons import read_lexicon_vectors
from wordhouse.warehouse.models import Dbt, Result, Session, rows_of


def model(dbt: Dbt, session: Session) -> Result:
    [thresholds] = rows_of(dbt.ref("stg_odds_ratio_rules"))
    rules = Rules(**thresholds)
    results = read_lexicon_vectors(
        dbt.ref("int_lexicon_results"),
        dbt.ref("lexicon_scores"),
        dbt.ref("lexicon_labels"),
        dbt.ref("stg_chosen_categories"),
        dbt.ref("int_group_words"),
        dbt.ref("int_unit_vectors"),
    )
    return [
        key | row
        for key, words, members, features in results
        for row in sensitivity(words, members, features, rules)
    ]
