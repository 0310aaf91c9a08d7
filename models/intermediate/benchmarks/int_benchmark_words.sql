with benchmark_years as (
    select distinct benchmark, comparison, year from {{ ref('int_benchmark_values') }}
),

-- A series meets a benchmark in the same year; a single embedding meets the latest year that is
-- not after its own. An undated benchmark meets every year.
meetings as (
    select
        embeddings.embedding_key,
        years.benchmark,
        years.comparison,
        max(years.year) as benchmark_year
    from {{ ref('int_embeddings') }} as embeddings
    inner join {{ ref('stg_comparisons') }} as comparisons
        on embeddings.language = comparisons.language
    inner join benchmark_years as years on comparisons.comparison = years.comparison
    where
        if(embeddings.is_series, years.year = embeddings.year, years.year <= embeddings.year)
        is not false
    group by embeddings.embedding_key, years.benchmark, years.comparison
)

select
    meetings.embedding_key,
    meetings.comparison,
    meetings.benchmark,
    meetings.benchmark_year,
    ratings.word,
    ratings.value
from meetings
inner join {{ ref('int_benchmark_values') }} as ratings
    on
        meetings.benchmark = ratings.benchmark
        and meetings.comparison = ratings.comparison
        and meetings.benchmark_year is not distinct from ratings.year
