with terms as (
    select *, unnest(terms) as entry from {{ ref('int_regression_fits') }}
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
    entry.reason
from terms
