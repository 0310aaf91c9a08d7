with results as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'consistency') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    observation_count,
    own_mean_squared_error,
    left_out_mean_squared_error,
    pooled_mean_squared_error,
    reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from results
