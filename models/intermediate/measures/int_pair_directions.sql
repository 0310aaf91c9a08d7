with pairs as (
    select
        matches.embedding_key,
        matches.comparison,
        matches.pair,
        focal_vector.raw_length as focal_length,
        reference_vector.raw_length as reference_length,
        list_zip(focal_vector.unit_vector, reference_vector.unit_vector) as elements
    from {{ ref('int_pair_matches') }} as matches
    inner join {{ ref('int_unit_vectors') }} as focal_vector
        on
            matches.embedding_key = focal_vector.embedding_key
            and matches.focal_token = focal_vector.token
    inner join {{ ref('int_unit_vectors') }} as reference_vector
        on
            matches.embedding_key = reference_vector.embedding_key
            and matches.reference_token = reference_vector.token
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
