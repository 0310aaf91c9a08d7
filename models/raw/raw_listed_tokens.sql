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
    select word_list, unnest([word, stand_in]) as word from {{ ref('built_in_words') }}
    union all
    select word_list, word from {{ ref('raw_word_lists') }}
),

words as (
    select list_languages.language, 'list' as kind, list_words.word_list as word_set, list_words.word
    from list_words
    inner join list_languages on list_words.word_list = list_languages.word_list
    union
    select benchmark_languages.language, 'dataset' as kind, ratings.benchmark, ratings.word
    from {{ ref('raw_benchmark_values') }} as ratings
    inner join benchmark_languages on ratings.benchmark = benchmark_languages.benchmark
    union
    select language, 'dataset' as kind, dataset, word from {{ ref('raw_lexicon_labels') }}
    union
    select
        'en' as language,
        'list' as kind,
        dataset || '_' || ethnicity as word_set,
        word
    from {{ ref('raw_surnames') }}
),

tokens as (
    select
        words.*,
        unnest({{ spellings('words.word', 'words.language', 'casings.is_capitalised', 'true') }})
            as token
    from words
    cross join (values (false), (true)) as casings (is_capitalised)
)

select distinct * from tokens
where token is not null
