select
    census,
    year,
    word,
    worker_count,
    women_share,
    white_share,
    hispanic_share,
    asian_share,
    black_share
from {{ ref('stg_occupation_shares') }}
union all by name
select 'census_decennial' as census, year, word, worker_count, women_share
from {{ ref('census_decennial') }}
