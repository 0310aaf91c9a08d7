with unadjusted as (
    {{ nested_rows(ref('int_list_statistics'), 'trends') }}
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
    results.first_year,
    results.last_year,
    results.year_count,
    results.word_count,
    results.observation_count,
    results.slope_per_decade,
    results.standard_error,
    results.ci_low,
    results.ci_high,
    results.zero_p_value,
    results.baseline_slope_per_decade,
    results.excess_slope_per_decade,
    results.excess_standard_error,
    results.excess_ci_low,
    results.excess_ci_high,
    results.effect_size_per_decade,
    results.p_value,
    results.holm_p_value,
    results.bh_p_value,
    results.family,
    {{ verdict('results') }},
    results.fixed_group_slope_per_decade,
    results.r_squared,
    results.ols_p_value,
    results.zero_year,
    results.sign_flip_count,
    results.replicate_standard_deviation,
    results.has_overlapping_windows,
    results.reason,
    {{ result_key(
        'results.embedding', 'null', 'results.comparison', 'results.word_list'
    ) }} as result_key
from results
left join lateral (
    {{ list_footing(
        ref('int_list_footings'),
        'results', 'results.first_year', 'results.last_year', 'results.word_count'
    ) }}
) as footing on true
