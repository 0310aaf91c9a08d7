select from_year, to_year from {{ ref('built_in_trend_windows') }}
union
select entry.from_year, entry.to_year
from (select unnest(trend_windows) as entry from {{ ref('stg_study') }})
