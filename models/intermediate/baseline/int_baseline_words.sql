with ordinary as (
    select
        embeddings.embedding_key,
        '' as baseline,
        stored.token as word,
        stored.load_id,
        stored.position,
        {{ frequency_place(
            'embeddings.frequency_source', 'counts.frequency_rank', 'stored.position'
        ) }} as frequency_place
    from {{ ref('int_ordinary_words') }} as sampled
    inner join {{ ref('int_embeddings') }} as embeddings
        on sampled.embedding = embeddings.embedding
    inner join {{ source('store', 'vectors') }} as stored
        on embeddings.load_id = stored.load_id and sampled.token = stored.token
    left join {{ source('store', 'word_counts') }} as counts
        on embeddings.counts_load_id = counts.load_id and stored.position = counts.position
),

named as (
    select
        words.embedding_key,
        words.word_list as baseline,
        words.word,
        words.load_id,
        words.file_position as position,
        words.frequency_place
    from {{ ref('int_list_matches') }} as words
    inner join {{ ref('int_embeddings') }} as embeddings
        on words.embedding_key = embeddings.embedding_key
    semi join {{ ref('stg_comparisons') }} as comparisons on words.word_list = comparisons.baseline
    where words.is_used
    qualify
        count(*) over (partition by embeddings.embedding, words.word_list, words.word)
        = embeddings.year_count
)

select *, row_number() over (partition by embedding_key order by baseline, word) as number
from (
    select * from ordinary
    union all
    select * from named
)
