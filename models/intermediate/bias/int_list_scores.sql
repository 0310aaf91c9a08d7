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
),

scores as (
    select
        bias.embedding_key,
        bias.comparison,
        bias.word_list,
        list(bias.word order by bias.word) as words,
        list(bias.matched_token order by bias.word) as tokens,
        list(coalesce(bias.band, 0) order by bias.word) as bands,
        list(bias.log_frequency order by bias.word) as log_frequencies,
        list(replicates.scores order by bias.word) as replicate_scores
    from {{ ref('int_word_bias') }} as bias
    left join replicates
        on
            bias.embedding = replicates.embedding
            and bias.year = replicates.year
            and bias.comparison = replicates.comparison
            and bias.word_list = replicates.word_list
            and bias.word = replicates.word
    where bias.replicate = 0 and bias.relative_norm_distance is not null
    group by all
)

select
    embeddings.embedding,
    lists.comparison,
    lists.word_list,
    embeddings.year,
    embeddings.embedding_key,
    embeddings.is_series,
    embeddings.window_years,
    embeddings.replicate_count,
    scores.words,
    scores.tokens,
    scores.bands,
    scores.log_frequencies,
    scores.replicate_scores
from {{ ref('int_embeddings') }} as embeddings
inner join {{ ref('stg_comparison_lists') }} as lists on embeddings.language = lists.language
left join scores
    on
        embeddings.embedding_key = scores.embedding_key
        and lists.comparison = scores.comparison
        and lists.word_list = scores.word_list
