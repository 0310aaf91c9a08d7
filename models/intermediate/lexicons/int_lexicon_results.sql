select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    count(similarity_difference) as scored_count,
    count(*) filter (where status = 'kept') as kept_count,
    count(*) filter (where status = 'similarity_near_zero') as near_zero_count,
    case
        when bool_or(status = 'no_group_words') then 'a group has no usable word'
        when scored_count = 0 then 'no word of the lexicon has a vector'
    end as reason,
    coalesce(
        reason,
        if(
            kept_count = 0,
            format(
                'the odds ratio is meaningless here: {:,} of {:,} words have a similarity near or '
                || 'below zero; use similarity_difference',
                near_zero_count,
                scored_count
            ),
            null
        )
    ) as odds_ratio_reason
from {{ ref('int_lexicon_scores') }}
group by embedding_key, embedding, year, comparison, lexicon
