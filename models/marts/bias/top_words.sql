{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with both_ends as (
    select
        bias.* exclude (rank),
        unnest([comparisons.focal, comparisons.reference]) as group_list,
        unnest([1, -1]) as direction
    from {{ changed(ref('word_bias'), 'embedding_key, comparison, word_list') }} as bias
    inner join {{ ref('comparisons') }} as comparisons on bias.comparison = comparisons.comparison
    where bias.reason is null
),

ranked as (
    select
        embedding_key,
        embedding,
        year,
        comparison,
        word_list,
        group_list,
        row_number() over (
            partition by embedding_key, comparison, word_list, group_list
            order by direction * relative_norm_distance desc, word asc
        ) as rank,
        word,
        relative_norm_distance,
        excess_bias,
        percentile,
        dense_rank() over (partition by embedding, comparison, word_list order by year) as step
    from both_ends
    qualify rank <= {{ setting('top_words') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    group_list,
    rank,
    word,
    relative_norm_distance,
    excess_bias,
    percentile,
    if(step = 1, null, step - 1 is not distinct from lag(step) over (
        partition by embedding, comparison, word_list, group_list, word order by step
    )) as is_carried_over,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from ranked
