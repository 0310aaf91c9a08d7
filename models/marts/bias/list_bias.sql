with unadjusted as (
    {{ nested_rows(ref('int_list_statistics'), 'means') }}
),

means as (
    {{ adjusted('unadjusted', 'embedding, comparison') }}
),

words as (
    select
        embedding_key,
        comparison,
        word_list,
        {{ other_means() }}
    from {{ ref('word_bias') }}
    group by embedding_key, comparison, word_list
)

select
    results.embedding_key,
    results.embedding,
    results.year,
    results.comparison,
    results.word_list,
    coalesce(means.word_count, 0) as word_count,
    means.mean_bias,
    means.standard_error,
    means.ci_low,
    means.ci_high,
    means.zero_p_value,
    means.baseline_bias,
    means.excess_bias,
    means.excess_standard_error,
    means.excess_ci_low,
    means.excess_ci_high,
    means.effect_size,
    means.p_value,
    means.holm_p_value,
    means.bh_p_value,
    means.family,
    means.target_standard_error,
    means.target_ci_low,
    means.target_ci_high,
    means.replicate_standard_deviation,
    words.mean_relative_cosine,
    coalesce(words.all_word_count, 0) as all_word_count,
    words.all_words_mean_bias,
    coalesce(means.baseline_word_count, 0) as baseline_word_count,
    {{ list_reason('results', 'means') }} as reason,
    {{ result_key(
        'results.embedding', 'results.year', 'results.comparison', 'results.word_list'
    ) }} as result_key
from {{ ref('int_list_results') }} as results
left join means on {{ same_keys('results', 'means', 'embedding_key, comparison, word_list') }}
left join words on {{ same_keys('results', 'words', 'embedding_key, comparison, word_list') }}
