select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    word,
    relative_norm_distance,
    relative_cosine,
    excess_bias,
    percentile,
    if(
        reason is null,
        row_number() over (
            partition by embedding_key, comparison, word_list
            order by relative_norm_distance desc, word asc
        ),
        null
    ) as rank,
    is_in_every_year,
    reason
from {{ ref('int_word_bias') }}
where replicate = 0
