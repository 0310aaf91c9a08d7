with both_ends as (
    select
        words.*,
        unnest([comparisons.focal, comparisons.reference]) as group_list,
        unnest([1, -1]) as direction
    from {{ ref('int_measured_words') }} as words
    inner join {{ ref('comparisons') }} as comparisons on words.comparison = comparisons.comparison
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    group_list,
    row_number() over (
        partition by embedding_key, comparison, lexicon, measure, group_list
        order by direction * score desc, word asc
    ) as rank,
    word,
    score
from both_ends
qualify rank <= {{ setting('top_words') }}
