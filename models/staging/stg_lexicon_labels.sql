with labels as (
    {{ study_table(ref('raw_study'), 'lexicon_labels') }}
),

-- A lexicon of several files keeps the words that all of them have.
sizes as (
    select lexicon, language, count(*) as dataset_count
    from {{ ref('stg_datasets') }}
    group by lexicon, language
)

select
    labels.lexicon,
    labels.language,
    labels.word,
    labels.feature,
    labels.category,
    labels.value,
    count(distinct labels.dataset) over (partition by labels.lexicon, labels.word)
    = sizes.dataset_count as is_in_every_file
from labels
inner join sizes on labels.lexicon = sizes.lexicon and labels.language = sizes.language
where labels.feature is not null
