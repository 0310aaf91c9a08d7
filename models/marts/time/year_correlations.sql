with cells as (
    select
        embedding,
        comparison,
        word_list,
        year_correlations.word_count,
        year_correlations.reason,
        unnest(year_correlations.years_a) as year_a,
        unnest(year_correlations.years_b) as year_b,
        unnest(year_correlations.correlations) as r
    from {{ ref('int_list_statistics') }}
)

select
    embedding,
    comparison,
    word_list,
    year_a,
    year_b,
    word_count,
    if(isfinite(r), r, null) as pearson_r,
    if(pearson_r is null, coalesce(reason, 'a year has no scores'), null) as reason,
    {{ result_key('embedding', 'null', 'comparison', 'word_list') }} as result_key
from cells
