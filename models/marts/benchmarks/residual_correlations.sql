with results as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'residual_correlations') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    control_benchmark,
    observation_count,
    pearson_r,
    p_value,
    ols_p_value,
    published_variant_r,
    benchmark_r_squared,
    reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from results
