{{ config(meta={'kept_by': 'embedding_key'}) }}

with neighbours as materialized (
    select distinct embedding_key, load_id, position
    from {{ changed(ref('int_frequency_neighbours'), 'embedding_key') }}
),

fetched as (
    {{ fetch_vectors('neighbours', source('store', 'vectors')) }}
)

select neighbours.embedding_key, fetched.position, fetched.vector
from fetched
inner join neighbours
    on fetched.load_id = neighbours.load_id and fetched.position = neighbours.position
