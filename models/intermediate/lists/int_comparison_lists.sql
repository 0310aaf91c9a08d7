select
    comparisons.comparison,
    comparisons.focal,
    comparisons.reference,
    comparisons.language,
    lists.word_list
from {{ ref('stg_comparisons') }} as comparisons
inner join {{ ref('int_word_lists') }} as lists on comparisons.language = lists.language
left join {{ ref('stg_datasets') }} as datasets on lists.word_list = datasets.dataset
where coalesce(
    list_contains(comparisons.word_lists, lists.word_list),
    (lists.role = 'target' and lists.word_list is distinct from comparisons.baseline)
    or (lists.role = 'benchmark' and list_contains(datasets.comparisons, comparisons.comparison))
)
