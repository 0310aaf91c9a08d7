{{ config(meta={'kept_by': 'embedding_key, word_list'}) }}

with members as (
    select words.embedding_key, words.word_list, vectors.unit_vector
    from {{ changed(ref('int_list_matches'), 'embedding_key, word_list') }} as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on {{ same_token('words', 'vectors') }}
    where words.is_used
)

{{ centroids('members', 'embedding_key, word_list') }}
