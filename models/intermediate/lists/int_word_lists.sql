with study_lists as (
    select entry.name as word_list, entry.language
    from (select unnest(word_lists) as entry from {{ ref('stg_study') }})
),

baselines as (
    select baseline as word_list from {{ ref('stg_comparisons') }}
),

defined as (
    select word_list, language, label, source, if(is_weat_set, 'weat', 'target') as role
    from {{ ref('built_in_word_lists') }}
    union all by name
    select
        word_list,
        language,
        if(word_list in (select baselines.word_list from baselines), 'baseline', 'target') as role
    from study_lists
    union all by name
    select
        dataset || '_' || unnest(['white', 'hispanic', 'asian']) as word_list,
        'en' as language,
        'US Census Bureau surnames' as source,
        'group' as role
    from {{ ref('stg_datasets') }}
    where kind = 'census_surnames'
    union all by name
    select dataset as word_list, language, 'benchmark' as role
    from {{ ref('stg_datasets') }}
    where kind = 'benchmark'
),

group_lists as (
    select unnest([focal, reference]) as word_list from {{ ref('stg_comparisons') }}
    union
    select group_list as word_list from {{ ref('stg_group_sets') }}
)

select
    defined.word_list,
    coalesce(defined.label, replace(defined.word_list, '_', ' ')) as label,
    defined.language,
    if(group_lists.word_list is null, defined.role, 'group') as role,
    coalesce(defined.source, 'the study') as source
from defined
left join group_lists on defined.word_list = group_lists.word_list
qualify
    row_number() over (partition by defined.word_list order by defined.role = 'benchmark') = 1
