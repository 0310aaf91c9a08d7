with results as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'trends') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    word_count,
    benchmarked_mean_bias,
    target_standard_error,
    target_ci_low,
    target_ci_high,
    mean_benchmark,
    benchmark_standard_error,
    benchmark_ci_low,
    benchmark_ci_high,
    reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from results
