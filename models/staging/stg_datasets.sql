select
    entry.name as dataset,
    coalesce(entry.source, entry.kind) as kind,
    entry.language,
    entry.comparisons,
    entry.control,
    entry.lexicon,
    entry.categories,
    entry.embedding,
    entry.exclude as excluded_words,
    entry.min_share
from (select unnest(datasets) as entry from {{ ref('stg_study') }})
