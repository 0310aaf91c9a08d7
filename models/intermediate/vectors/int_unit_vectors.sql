{{ config(meta={'kept_by': 'embedding_key, token'}) }}

with found as materialized (
    select * from {{ changed(ref('int_used_tokens'), 'embedding_key, token') }}
),

fetched as (
    {{ fetch_vectors('found', source('store', 'vectors')) }}
),

measured as (
    select
        found.embedding_key,
        found.token,
        fetched.vector::double[] as vector,
        {{ vector_length('fetched.vector::double[]') }} as raw_length
    from fetched
    inner join found on fetched.load_id = found.load_id and fetched.position = found.position
)

select
    embedding_key,
    token,
    raw_length,
    list_transform(vector, lambda x: x / raw_length) as unit_vector
from measured
