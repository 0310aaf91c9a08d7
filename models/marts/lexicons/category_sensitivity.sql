with results as (
    {{ nested_rows(ref('int_lexicon_statistics'), 'sensitivity') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    feature,
    finding,
    category,
    left_out,
    full_value,
    value,
    p_value,
    is_sign_flipped,
    is_significance_changed
from results
