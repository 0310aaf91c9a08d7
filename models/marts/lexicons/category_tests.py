from wordhouse.stats.categories import category_tests
from wordhouse.stats.multiple_tests import adjust
from wordhouse.warehouse.lexicons import read_features
from wordhouse.warehouse.models import Dbt, Result, Session


def model(dbt: Dbt, session: Session) -> Result:
    features = read_features(
        dbt.ref("int_lexicon_results"),
        dbt.ref("lexicon_scores"),
        dbt.ref("lexicon_labels"),
        dbt.ref("stg_chosen_categories"),
    )
    rows = [key | row for key, sample in features for row in category_tests(sample)]
    return adjust(rows, family=("embedding", "comparison", "lexicon", "measure", "test"))
