with results as (
    {{ nested_rows(ref('int_lexicon_statistics'), 'means') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    feature,
    category,
    is_compared,
    word_count,
    mean_score,
    mean_excess,
    ci_low,
    ci_high,
    standard_deviation,
    lower_quartile,
    median,
    upper_quartile,
    reason
from results
