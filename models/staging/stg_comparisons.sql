select
    comparison,
    focal,
    reference,
    language,
    is_paired,
    null::varchar as baseline,
    null::varchar[] as word_lists,
    source
from {{ ref('built_in_comparisons') }}
union all
select
    entry.name as comparison,
    entry.focal,
    entry.reference,
    entry.language,
    entry.paired as is_paired,
    entry.baseline,
    entry.word_lists,
    'the study' as source
from (select unnest(comparisons) as entry from {{ ref('stg_study') }})
