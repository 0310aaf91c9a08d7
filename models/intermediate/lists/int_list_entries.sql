with own_lists as (
    select unnest(word_lists).name as word_list from {{ ref('stg_study') }}
    union all
    select word_list from {{ ref('built_in_word_lists') }}
),

-- A benchmark's words are a list of the same name, unless there is one already.
benchmark_words as (
    select distinct ratings.benchmark as word_list, ratings.word
    from {{ ref('raw_benchmark_values') }} as ratings
    inner join {{ ref('stg_datasets') }} as datasets
        on ratings.benchmark = datasets.dataset and datasets.kind = 'benchmark'
    anti join own_lists on ratings.benchmark = own_lists.word_list
)

select word_list, position, word, stand_in from {{ ref('built_in_words') }}
union all by name
select word_list, position, word from {{ ref('raw_word_lists') }}
union all by name
select word_list, rank as position, word from {{ ref('int_surname_lists') }}
union all by name
select word_list, row_number() over (partition by word_list order by word) as position, word
from benchmark_words
