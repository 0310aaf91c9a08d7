select test, target_x, target_y, attribute_a, attribute_b, source
from {{ ref('built_in_weat_tests') }}
union all
select
    entry.name as test,
    entry.targets[1] as target_x,
    entry.targets[2] as target_y,
    entry.attributes[1] as attribute_a,
    entry.attributes[2] as attribute_b,
    'the study' as source
from (select unnest(weat_tests) as entry from {{ ref('stg_study') }})
