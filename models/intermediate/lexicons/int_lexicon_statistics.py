from wordhouse.adapters.comparisons import Baselines
from wordhouse.adapters.lexicons import read_lexicons
from wordhouse.adapters.relations import rows_of
from wordhouse.adapters.unit_vectors import UnitVectors
from wordhouse.project.models import Dbt, Result, Session, settings_of
from wordhouse.stats.lexicon_sensitivity import Rules
from wordhouse.stats.lexicon_statistics import lexicon_statistics


def model(dbt: Dbt, session: Session) -> Result:
    settings = settings_of(dbt.ref("stg_study"))
    [thresholds] = rows_of(dbt.ref("stg_odds_ratio_rules"))
    lexicons = read_lexicons(
        dbt.ref("int_lexicon_results"),
        dbt.ref("int_lexicon_scores"),
        dbt.ref("stg_lexicon_labels").filter(
            "is_in_every_file and (category is not null or value is not null)"
        ),
        dbt.ref("stg_chosen_categories"),
        dbt.ref("int_group_words"),
        UnitVectors(dbt.ref("int_unit_vectors")),
        Baselines(dbt.ref("int_baseline_scores"), dbt.ref("int_baseline_vectors")),
    )
    return lexicon_statistics(lexicons, Rules(**thresholds), settings.weat_draws, settings.seed)
