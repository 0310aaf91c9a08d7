with list_languages as (
    select word_list, language from {{ ref('built_in_word_lists') }}
    union all
    select entry.name, entry.language
    from (select unnest(word_lists) as entry from {{ ref('raw_study') }})
),

benchmark_languages as (
    select entry.name as benchmark, entry.language
    from (select unnest(datasets) as entry from {{ ref('raw_study') }})
    where entry.kind = 'benchmark'
),

list_words as (
    select word_list, word from {{ ref('built_in_words') }}
    union all
    select word_list, word from {{ ref('raw_word_lists') }}
),

words as (
    select list_languages.language, list_words.word
    from list_words
    inner join list_languages on list_words.word_list = list_languages.word_list
    union all
    select benchmark_languages.language, ratings.word
    from {{ ref('raw_benchmark_values') }} as ratings
    inner join benchmark_languages on ratings.benchmark = benchmark_languages.benchmark
    union all
    select language, word from {{ ref('raw_lexicon_labels') }}
    union all
    select 'en' as language, word from {{ ref('raw_surnames') }}
)

select language, word as token from words
union
select language, lower(word) as token from words
