with fits as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'fits') }}
),

results as (
    {{ adjusted('fits', 'embedding, comparison, benchmark, model') }}
)

select
    results.embedding_key,
    results.embedding,
    results.year,
    results.comparison,
    results.word_list,
    results.benchmark,
    results.model,
    results.benchmark_year,
    results.from_year,
    results.to_year,
    results.control_benchmark,
    results.observation_count,
    results.r_squared,
    results.adjusted_r_squared,
    results.slope,
    results.slope_standard_error,
    results.slope_ci_low,
    results.slope_ci_high,
    results.p_value,
    results.target_p_value,
    results.ols_p_value,
    results.holm_p_value,
    results.bh_p_value,
    results.family,
    {{ verdict('results') }},
    results.intercept,
    results.intercept_ci_low,
    results.intercept_ci_high,
    results.f_statistic,
    results.f_p_value,
    results.aic,
    results.mean_squared_error,
    results.reason,
    {{ result_key(
        'results.embedding', 'results.year', 'results.comparison', 'results.word_list'
    ) }} as result_key
from results
left join lateral (
    {{ list_footing(
        ref('int_list_footings'),
        'results',
        'coalesce(results.from_year, results.year)', 'coalesce(results.to_year, results.year)'
    ) }}
) as footing on true
