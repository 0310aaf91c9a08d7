{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with panels as (
    select embedding, comparison, word_list, unnest(words) as word, true as is_in_panel
    from {{ ref('int_list_statistics') }}
),

scores as (
    select bias.*, panels.is_in_panel
    from {{ changed(ref('int_word_bias'), 'embedding_key, comparison, word_list') }} as bias
    left join panels on {{ same_keys('bias', 'panels', 'embedding, comparison, word_list, word') }}
    where bias.replicate = 0
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    word,
    relative_norm_distance,
    relative_cosine,
    excess_bias,
    percentile,
    if(
        reason is null,
        row_number() over (
            partition by embedding_key, comparison, word_list
            order by relative_norm_distance desc, word asc
        ),
        null
    ) as rank,
    coalesce(is_in_panel, false) and reason is null as is_in_every_year,
    reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from scores
