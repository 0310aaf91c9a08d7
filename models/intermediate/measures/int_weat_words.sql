with sets as (
    select
        test,
        unnest(['x', 'y', 'a', 'b']) as role,
        unnest([target_x, target_y, attribute_a, attribute_b]) as word_list
    from {{ ref('stg_weat_tests') }}
)

select words.embedding_key, sets.test, sets.role, words.word, words.matched_token, words.is_used
from sets
inner join {{ ref('int_list_matches') }} as words on sets.word_list = words.word_list
semi join {{ ref('int_embeddings') }} as embeddings
    on words.embedding_key = embeddings.embedding_key
