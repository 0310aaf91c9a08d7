with replicates as (
    select
        embedding,
        year,
        comparison,
        word_list,
        word,
        list(relative_norm_distance order by replicate) as scores
    from {{ ref('int_word_bias') }}
    where replicate > 0 and relative_norm_distance is not null
    group by embedding, year, comparison, word_list, word
)

select
    bias.embedding,
    bias.comparison,
    bias.word_list,
    bias.year,
    bias.embedding_key,
    embeddings.is_series,
    embeddings.window_years,
    embeddings.replicate_count,
    list(bias.word order by bias.word) as words,
    list(bias.relative_norm_distance order by bias.word) as scores,
    list(bias.log_frequency order by bias.word) as log_frequencies,
    list(replicates.scores order by bias.word) as replicate_scores
from {{ ref('int_word_bias') }} as bias
inner join {{ ref('embeddings') }} as embeddings on bias.embedding_key = embeddings.embedding_key
left join replicates
    on
        bias.embedding = replicates.embedding
        and bias.year = replicates.year
        and bias.comparison = replicates.comparison
        and bias.word_list = replicates.word_list
        and bias.word = replicates.word
where bias.relative_norm_distance is not null
group by all
