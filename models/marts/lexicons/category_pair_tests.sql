with results as (
    {{ nested_rows(ref('int_lexicon_statistics'), 'pair_tests') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    feature,
    test,
    category_a,
    category_b,
    mean_difference,
    statistic,
    p_value,
    effect_size,
    effect_measure
from results
