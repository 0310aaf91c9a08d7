{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

select
    bias.embedding_key,
    bias.embedding,
    bias.year,
    bias.comparison,
    bias.word_list,
    bias.word,
    bias.relative_norm_distance,
    bias.excess_bias,
    bias.percentile,
    bias.rank,
    lag(bias.year) over path as previous_year,
    bias.relative_norm_distance - lag(bias.relative_norm_distance) over path as score_change,
    bias.excess_bias - lag(bias.excess_bias) over path as excess_change,
    lag(bias.rank) over path - bias.rank as rank_gain,
    {{ result_key(
        'bias.embedding', 'bias.year', 'bias.comparison', 'bias.word_list'
    ) }} as result_key
from {{ changed(ref('word_bias'), 'embedding_key, comparison, word_list') }} as bias
inner join {{ ref('embeddings') }} as embeddings on bias.embedding_key = embeddings.embedding_key
where embeddings.is_series and bias.reason is null
window path as (
    partition by bias.embedding, bias.comparison, bias.word_list, bias.word order by bias.year
)
