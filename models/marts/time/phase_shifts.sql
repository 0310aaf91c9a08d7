with unadjusted as (
    {{ nested_rows(ref('int_list_statistics'), 'phase_shifts') }}
),

results as (
    {{ adjusted('unadjusted', 'embedding, comparison') }}
)

select
    results.embedding,
    results.comparison,
    results.word_list,
    results.from_year,
    results.to_year,
    results.word_count,
    results.pearson_r,
    results.excess_change,
    results.step_p_value,
    results.baseline_change,
    results.p_value,
    results.holm_p_value,
    results.bh_p_value,
    results.family,
    {{ verdict('results') }},
    results.ks_statistic,
    results.ks_p_value,
    results.mean_change,
    results.usual_mean_change,
    results.is_larger_than_usual,
    results.reason,
    {{ result_key(
        'results.embedding', 'null', 'results.comparison', 'results.word_list'
    ) }} as result_key
from results
left join lateral (
    {{ list_footing(
        ref('int_list_footings'),
        'results', 'results.from_year', 'results.to_year', 'results.word_count'
    ) }}
) as footing on true
