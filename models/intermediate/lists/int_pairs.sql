select
    comparisons.comparison,
    min(focal.position) as pair,
    focal.word as focal_word,
    reference.word as reference_word
from {{ ref('stg_comparisons') }} as comparisons
inner join {{ ref('int_list_entries') }} as focal on comparisons.focal = focal.word_list
inner join {{ ref('int_list_entries') }} as reference
    on comparisons.reference = reference.word_list and focal.position = reference.position
where comparisons.is_paired
group by comparisons.comparison, focal.word, reference.word
