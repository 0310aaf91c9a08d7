select
    roles.role,
    roles.description,
    embeddings.embedding,
    coalesce(bool_or(embeddings.is_series), false) as is_series,
    -- The paper's vectors are known by their shape, which a subset or a reduction does not have.
    bool_or(
        embeddings.is_declared_stand_in
        or embeddings.file_row_count != roles.file_row_count
        or embeddings.dimensions != roles.dimensions
    ) as is_stand_in
from {{ ref('paper_embeddings') }} as roles
left join {{ ref('stg_embeddings') }} as embeddings on roles.role = embeddings.stands_for
group by roles.role, roles.description, embeddings.embedding
