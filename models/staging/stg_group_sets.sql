select
    group_set,
    word_list as group_list,
    null::varchar[] as word_lists
from {{ ref('built_in_group_sets') }}
union all
select
    entry.name as group_set,
    unnest(entry.groups) as group_list,
    entry.word_lists
from (select unnest(group_sets) as entry from {{ ref('stg_study') }})
