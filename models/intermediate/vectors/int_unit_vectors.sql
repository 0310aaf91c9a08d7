with found as (
    select embedding_key, word, load_id, position from {{ ref('int_word_matches') }}
    where status = 'found'
),

fetched as (
    {{ fetch_vectors('found', source('store', 'vectors')) }}
),

measured as (
    select
        found.embedding_key,
        found.word,
        fetched.vector::double[] as vector,
        {{ vector_length('fetched.vector::double[]') }} as raw_length
    from fetched
    inner join found on fetched.load_id = found.load_id and fetched.position = found.position
)

select
    embedding_key,
    word,
    raw_length,
    list_transform(vector, lambda x: x / raw_length) as unit_vector
from measured
