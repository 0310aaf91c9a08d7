with chosen as (
    select lexicon, unnest(map_entries(categories)) as entry from {{ ref('stg_datasets') }}
),

choices as (
    select
        lexicon,
        regexp_replace(lower(entry.key), '\s+', '_', 'g') as feature,
        entry.value as categories,
        1 as priority
    from chosen
    union all
    select
        datasets.lexicon,
        paper.feature,
        string_split(paper.categories, ',') as categories,
        2 as priority
    from {{ ref('stg_datasets') }} as datasets
    inner join {{ ref('paper_categories') }} as paper on datasets.kind = paper.dataset
)

select lexicon, feature, arg_min(categories, priority) as categories
from choices
group by lexicon, feature
