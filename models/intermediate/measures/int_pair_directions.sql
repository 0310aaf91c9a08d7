with pairs as (
    select
        focal.embedding_key,
        focal.comparison,
        focal.pair,
        focal_vector.raw_length as focal_length,
        reference_vector.raw_length as reference_length,
        list_zip(focal_vector.unit_vector, reference_vector.unit_vector) as elements
    from {{ ref('int_group_words') }} as focal
    inner join {{ ref('int_group_words') }} as reference
        on
            focal.embedding_key = reference.embedding_key
            and focal.comparison = reference.comparison
            and focal.pair = reference.pair
    inner join {{ ref('int_unit_vectors') }} as focal_vector
        on focal.embedding_key = focal_vector.embedding_key and focal.word = focal_vector.word
    inner join {{ ref('int_unit_vectors') }} as reference_vector
        on
            reference.embedding_key = reference_vector.embedding_key
            and reference.word = reference_vector.word
    where focal.side = 'focal' and reference.side = 'reference'
),

differences as (
    select
        embedding_key,
        comparison,
        pair,
        list_transform(elements, lambda x: x[1] - x[2]) as difference,
        list_transform(elements, lambda x: x[1] * focal_length - x[2] * reference_length)
            as raw_difference
    from pairs
)

select
    embedding_key,
    comparison,
    pair,
    difference,
    {{ vector_length('difference') }} as difference_length,
    raw_difference,
    {{ vector_length('raw_difference') }} as raw_difference_length
from differences
where difference_length > 0
