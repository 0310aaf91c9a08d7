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
from {{ ref('int_occupation_shares') }}
