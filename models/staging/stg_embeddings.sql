select
    concat(embedding, '@' || year, '#' || nullif(replicate, 0)) as embedding_key,
    *
from {{ ref('raw_embeddings') }}
