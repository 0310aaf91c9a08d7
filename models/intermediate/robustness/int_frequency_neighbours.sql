{% set reach = setting('frequency_neighbours') %}

with group_words as (
    select distinct
        words.embedding_key,
        words.matched_token as token,
        words.load_id,
        words.file_position as position,
        embeddings.counts_load_id,
        embeddings.max_words,
        words.frequency_place as rank
    from {{ ref('int_group_words') }} as words
    inner join {{ ref('stg_embeddings') }} as embeddings
        on words.embedding_key = embeddings.embedding_key
    where embeddings.frequency_source is not null
),

nearby_ranks as (
    select *, rank + unnest(range(-{{ reach }}, {{ reach }} + 1)) as nearby_rank from group_words
),

neighbours as (
    select
        ranks.embedding_key,
        ranks.token,
        ranks.load_id,
        ranks.nearby_rank,
        ranks.max_words,
        if(ranks.counts_load_id is null, ranks.nearby_rank, counts.position) as position
    from nearby_ranks as ranks
    left join {{ source('store', 'word_counts') }} as counts
        on ranks.counts_load_id = counts.load_id and ranks.nearby_rank = counts.frequency_rank
)

-- Rows past max_words are there only because some list names them, so they are no one's
-- neighbours. The word itself is among its own, which makes the test exact.
select embedding_key, token, load_id, position, nearby_rank
from neighbours
where position <= coalesce(max_words, position)
union
select embedding_key, token, load_id, position, rank as nearby_rank
from group_words
