with fits as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'fits') }}
),

terms as (
    select *, unnest(terms) as entry from fits
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    model,
    entry.term,
    entry.estimate,
    entry.standard_error,
    entry.t_statistic,
    entry.p_value,
    entry.ci_low,
    entry.ci_high,
    entry.target_p_value,
    entry.ols_standard_error,
    entry.ols_p_value,
    entry.reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from terms
