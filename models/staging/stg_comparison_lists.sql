with comparison_lists as (
    {{ study_table(ref('raw_study'), 'comparison_lists') }}
)

select
    comparisons.comparison,
    comparisons.focal,
    comparisons.reference,
    comparisons.language,
    comparison_lists.word_list
from comparison_lists
inner join {{ ref('stg_comparisons') }} as comparisons
    on comparison_lists.comparison = comparisons.comparison
