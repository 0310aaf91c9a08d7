with unadjusted as (
    {{ nested_rows(ref('int_list_statistics'), 'frequency_checks') }}
),

results as (
    {{ adjusted('unadjusted', 'embedding, comparison', 'null_p_value') }}
)

select
    results.embedding_key,
    results.embedding,
    embeddings.year,
    results.comparison,
    results.word_list,
    embeddings.frequency_source,
    results.word_count,
    results.mean_bias,
    results.null_mean,
    results.null_low,
    results.null_high,
    results.null_p_value,
    results.holm_p_value,
    results.bh_p_value,
    results.family,
    results.is_beyond_null,
    results.frequency_r,
    results.frequency_slope,
    results.frequency_p_value,
    results.reason,
    {{ result_key(
        'results.embedding', 'embeddings.year', 'results.comparison', 'results.word_list'
    ) }} as result_key
from results
inner join {{ ref('embeddings') }} as embeddings on results.embedding_key = embeddings.embedding_key
