{% set keys = 'embedding_key, group_set, group_list' %}

with group_words as (
    select words.embedding_key, sets.group_set, {{ folded_word('words') }} as word
    from {{ ref('stg_group_sets') }} as sets
    inner join {{ ref('int_list_matches') }} as words on sets.group_list = words.word_list
),

ordinary as (
    select scores.*
    from {{ ref('int_group_set_scores') }} as scores
    anti join group_words
        on {{ same_keys('scores', 'group_words', 'embedding_key, group_set, word') }}
    where scores.word_list is null
),

banded as materialized (
    {{ in_bands('ordinary', keys) }}
),

listed as (
    select * from {{ ref('int_group_set_scores') }}
    where word_list is not null
),

results as (
    {{ beside_baseline('listed', 'score', 'banded', keys) }}
)

select
    results.embedding_key,
    embeddings.embedding,
    embeddings.year,
    results.group_set,
    results.word_list,
    results.group_list,
    results.word,
    results.score as relative_norm_distance,
    results.excess_bias,
    results.percentile,
    if(results.score is null, null, row_number() over (
        partition by results.embedding_key, results.group_set, results.word_list, results.group_list
        order by results.score desc, results.word asc
    )) as rank,
    if(results.score is null, 'no word of one of the groups has a vector', null) as reason
from results
inner join {{ ref('embeddings') }} as embeddings on results.embedding_key = embeddings.embedding_key
