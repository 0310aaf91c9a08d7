select
    comparisons.comparison,
    focal.label || ' vs ' || reference.label as label,
    comparisons.focal,
    focal.label as focal_label,
    comparisons.reference,
    reference.label as reference_label,
    comparisons.baseline,
    comparisons.language,
    comparisons.is_paired,
    comparisons.source
from {{ ref('stg_comparisons') }} as comparisons
inner join {{ ref('int_word_lists') }} as focal on comparisons.focal = focal.word_list
inner join {{ ref('int_word_lists') }} as reference on comparisons.reference = reference.word_list
