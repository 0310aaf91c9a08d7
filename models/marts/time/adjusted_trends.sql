with results as (
    {{ nested_rows(ref('int_list_statistics'), 'adjusted_trends') }}
)

select
    embedding,
    comparison,
    word_list,
    from_year,
    to_year,
    covariate,
    slope_per_decade,
    ci_low,
    ci_high,
    zero_p_value,
    excess_slope_per_decade,
    excess_ci_low,
    excess_ci_high,
    p_value,
    covariate_slope,
    reason,
    {{ result_key('embedding', 'null', 'comparison', 'word_list') }} as result_key
from results
