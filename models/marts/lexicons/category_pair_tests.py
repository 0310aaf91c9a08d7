from wordhouse.stats.post_hoc import pair_tests
from wordhouse.warehouse.lexicons import read_features
from wordhouse.warehouse.models import Dbt, Result, Session


def model(dbt: Dbt, session: Session) -> Result:
    features = read_features(
        dbt.ref("int_lexicon_results"),
        dbt.ref("lexicon_scores"),
        dbt.ref("lexicon_labels"),
        dbt.ref("stg_chosen_categories"),
    )
    return [key | row for key, sample in features for row in pair_tests(sample)]
