select
    *,
    count(*) over (partition by embedding, year) - 1 as replicate_count,
    count(*) filter (where replicate = 0) over (partition by embedding) as year_count
from {{ ref('stg_embeddings') }}
qualify replicate = 0
