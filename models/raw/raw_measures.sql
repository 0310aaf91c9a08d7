with study as (
    select * from {{ ref('raw_study') }}
),

measures as (
    select [focal, reference] as word_lists from {{ ref('built_in_comparisons') }}
    union all
    select [target_x, target_y, attribute_a, attribute_b] as word_lists
    from {{ ref('built_in_weat_tests') }}
    union all
    select [entry.focal, entry.reference] as word_lists
    from (select unnest(comparisons) as entry from study)
    union all
    select entry.groups as word_lists from (select unnest(group_sets) as entry from study)
    union all
    select entry.targets || entry.attributes as word_lists
    from (select unnest(weat_tests) as entry from study)
)

select distinct listed.language, measures.word_lists
from measures
inner join {{ ref('raw_listed_tokens') }} as listed on measures.word_lists[1] = listed.word_set
