with members as (
    select words.embedding_key, words.word_list, vectors.unit_vector
    from {{ ref('int_list_matches') }} as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on words.embedding_key = vectors.embedding_key and words.word = vectors.word
    where words.is_used
)

{{ centroids('members', 'embedding_key, word_list') }}
