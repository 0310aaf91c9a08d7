with members as (
    select words.embedding_key, words.test, words.role, words.word, vectors.unit_vector
    from {{ ref('int_weat_words') }} as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on {{ same_token('words', 'vectors') }}
    where words.is_used
),

cosines as (
    select
        targets.embedding_key,
        targets.test,
        targets.role,
        targets.word,
        attributes.role as attribute_role,
        attributes.word as attribute,
        list_inner_product(targets.unit_vector, attributes.unit_vector) as cosine
    from members as targets
    inner join members as attributes
        on targets.embedding_key = attributes.embedding_key and targets.test = attributes.test
    where targets.role in ('x', 'y') and attributes.role in ('a', 'b')
)

select
    embedding_key,
    test,
    role,
    word,
    list(cosine order by attribute) filter (where attribute_role = 'a') as cosines_to_a,
    list(cosine order by attribute) filter (where attribute_role = 'b') as cosines_to_b
from cosines
group by embedding_key, test, role, word
