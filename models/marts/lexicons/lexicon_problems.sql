with lexicon_labels as (
    {{ study_table(ref('raw_study'), 'lexicon_labels') }}
)

select dataset, source_row, word, problem
from lexicon_labels
where problem is not null
