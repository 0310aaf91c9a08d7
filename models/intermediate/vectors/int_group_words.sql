with sides as (
    select comparison, is_paired, 'focal' as side, focal as word_list
    from {{ ref('stg_comparisons') }}
    union all
    select comparison, is_paired, 'reference' as side, reference as word_list
    from {{ ref('stg_comparisons') }}
)

select
    words.embedding_key,
    embeddings.embedding,
    sides.comparison,
    sides.side,
    sides.word_list,
    words.word,
    words.log_frequency,
    if(sides.is_paired, words.position, null) as pair,
    not sides.is_paired or count(*) over (
        partition by words.embedding_key, sides.comparison, words.position
    ) = 2 as has_partner
from sides
inner join {{ ref('int_list_matches') }} as words on sides.word_list = words.word_list
inner join {{ ref('int_embeddings') }} as embeddings
    on words.embedding_key = embeddings.embedding_key
where words.is_used
