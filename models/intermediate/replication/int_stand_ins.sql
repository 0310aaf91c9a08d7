with roles as (
    select distinct role, description from {{ ref('paper_embeddings') }}
),

-- The paper's vectors are known by their shape, which a subset or a reduction does not have.
compared as (
    select
        embeddings.stands_for,
        embeddings.embedding,
        embeddings.is_series,
        embeddings.is_declared_stand_in,
        -- Null in a year that the paper did not use.
        embeddings.file_row_count - shapes.file_row_count between 0 and shapes.extra_row_count
        and embeddings.dimensions = shapes.dimensions as has_papers_shape
    from {{ ref('stg_embeddings') }} as embeddings
    left join {{ ref('paper_embeddings') }} as shapes
        on
            embeddings.stands_for = shapes.role
            and (shapes.year is null or embeddings.year = shapes.year)
)

select
    roles.role,
    roles.description,
    compared.embedding,
    coalesce(bool_or(compared.is_series), false) as is_series,
    bool_or(compared.is_declared_stand_in)
    or not coalesce(bool_and(compared.has_papers_shape), false) as is_stand_in
from roles
left join compared on roles.role = compared.stands_for
group by roles.role, roles.description, compared.embedding
