{{ config(meta={'kept_by': 'embedding_key'}) }}

with words as materialized (
    select * from {{ changed(ref('int_baseline_words'), 'embedding_key') }}
),

fetched as (
    {{ fetch_vectors('words', source('store', 'vectors')) }}
)

select
    words.embedding_key,
    words.load_id,
    words.baseline,
    words.word,
    words.number,
    words.frequency_place,
    fetched.vector,
    {{ vector_length('fetched.vector::double[]') }} as length
from fetched
inner join words on fetched.load_id = words.load_id and fetched.position = words.position
