select
    embedding,
    language,
    is_series,
    count(*) as year_count,
    min(year) as first_year,
    max(year) as last_year
from {{ ref('embeddings') }}
group by embedding, language, is_series
