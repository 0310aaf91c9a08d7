with met as (
    select distinct embedding_key, comparison, benchmark, benchmark_word
    from {{ ref('int_benchmark_pairs') }}
),

listed as (
    select distinct lists.comparison, lower(words.word) as word
    from {{ ref('stg_comparison_lists') }} as lists
    inner join {{ ref('int_list_words') }} as words on lists.word_list = words.word_list
)

select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    ratings.comparison,
    ratings.benchmark,
    ratings.benchmark_year,
    ratings.word,
    case
        when met.benchmark is not null then 'used'
        when listed.word is null then 'not_listed'
        else 'no_vector'
    end as status
from {{ ref('int_benchmark_words') }} as ratings
inner join {{ ref('embeddings') }} as embeddings on ratings.embedding_key = embeddings.embedding_key
left join listed on ratings.comparison = listed.comparison and lower(ratings.word) = listed.word
left join met
    on
        ratings.embedding_key = met.embedding_key
        and ratings.comparison = met.comparison
        and ratings.benchmark = met.benchmark
        and ratings.word = met.benchmark_word
