select
    comparisons.comparison,
    concat(focal.label, ' vs ', reference.label, ', against ' || baseline.label) as label,
    comparisons.focal,
    focal.label as focal_label,
    comparisons.reference,
    reference.label as reference_label,
    comparisons.baseline,
    comparisons.language,
    comparisons.is_paired,
    comparisons.source
from {{ ref('stg_comparisons') }} as comparisons
inner join {{ ref('stg_word_lists') }} as focal on comparisons.focal = focal.word_list
inner join {{ ref('stg_word_lists') }} as reference on comparisons.reference = reference.word_list
left join {{ ref('stg_word_lists') }} as baseline on comparisons.baseline = baseline.word_list
