with intervals as (
    {{ nested_rows(ref('int_list_statistics'), 'intervals') }}
)

select
    means.embedding_key,
    means.embedding,
    means.year,
    means.comparison,
    means.word_list,
    means.word_count,
    means.mean_bias,
    intervals.standard_error,
    intervals.ci_low,
    intervals.ci_high,
    intervals.zero_p_value,
    means.baseline_bias,
    means.excess_bias,
    intervals.excess_standard_error,
    intervals.excess_ci_low,
    intervals.excess_ci_high,
    means.effect_size,
    intervals.p_value,
    intervals.holm_p_value,
    intervals.bh_p_value,
    intervals.family,
    intervals.target_standard_error,
    intervals.target_ci_low,
    intervals.target_ci_high,
    intervals.replicate_standard_deviation,
    means.mean_relative_cosine,
    means.all_word_count,
    means.all_words_mean_bias,
    means.baseline_word_count,
    coalesce(means.reason, intervals.reason) as reason
from {{ ref('int_list_means') }} as means
left join intervals
    on
        means.embedding_key = intervals.embedding_key
        and means.comparison = intervals.comparison
        and means.word_list = intervals.word_list
