select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    word,
    relative_norm_distance,
    relative_cosine,
    if(
        reason is null,
        row_number() over (
            partition by embedding_key, comparison, word_list
            order by relative_norm_distance desc, word asc
        ),
        null
    ) as rank,
    -- A year in which the list has no score at all does not count against its words.
    count(relative_norm_distance) over (partition by embedding, comparison, word_list, word)
    = count(distinct if(reason is null, embedding_key, null)) over (
        partition by embedding, comparison, word_list
    ) and reason is null as is_in_every_year,
    reason
from {{ ref('int_word_bias') }}
where replicate = 0
