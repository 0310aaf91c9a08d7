with ends as (
    select
        embedding,
        comparison,
        word_list,
        word,
        min(year) as from_year,
        max(year) as to_year,
        arg_min(relative_norm_distance, year) as first_score,
        arg_max(relative_norm_distance, year) as last_score,
        arg_max_null(excess_bias, year) - arg_min_null(excess_bias, year) as excess_change,
        arg_min(rank, year) as first_rank,
        arg_max(rank, year) as last_rank
    from {{ ref('word_paths') }}
    group by embedding, comparison, word_list, word
    having count(*) > 1
)

select
    embedding,
    comparison,
    word_list,
    word,
    from_year,
    to_year,
    first_score,
    last_score,
    last_score - first_score as score_change,
    excess_change,
    first_rank,
    last_rank,
    row_number() over (
        partition by embedding, comparison, word_list
        order by abs(coalesce(excess_change, last_score - first_score)) desc, word asc
    ) as mover_rank,
    {{ result_key('embedding', 'null', 'comparison', 'word_list') }} as result_key
from ends
