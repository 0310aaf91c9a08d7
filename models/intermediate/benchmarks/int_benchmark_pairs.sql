with pairs as (
    select
        bias.embedding,
        bias.year,
        bias.embedding_key,
        bias.comparison,
        bias.word_list,
        ratings.benchmark,
        ratings.benchmark_year,
        bias.word,
        bias.matched_token,
        ratings.word as benchmark_word,
        bias.relative_norm_distance as bias,
        ratings.value,
        bias.corpus_count,
        bias.reason
    from {{ ref('int_word_bias') }} as bias
    inner join {{ ref('int_benchmark_words') }} as ratings
        on
            bias.embedding_key = ratings.embedding_key
            and bias.comparison = ratings.comparison
            and lower(bias.word) = lower(ratings.word)
    -- A survey may spell `Nurse` where the list has `nurse`. The exact spelling comes first.
    qualify row_number() over (
        partition by
            bias.embedding_key, bias.comparison, bias.word_list, ratings.benchmark, bias.word
        order by bias.word != ratings.word, ratings.word
    ) = 1
)

select
    pairs.*,
    embeddings.is_series,
    benchmarks.has_count_covariate,
    benchmarks.control_benchmark,
    controls.value as control_value
from pairs
inner join {{ ref('int_embeddings') }} as embeddings
    on pairs.embedding_key = embeddings.embedding_key
inner join {{ ref('int_benchmarks') }} as benchmarks on pairs.benchmark = benchmarks.benchmark
left join pairs as controls
    on
        pairs.embedding_key = controls.embedding_key
        and pairs.comparison = controls.comparison
        and pairs.word_list = controls.word_list
        and pairs.word = controls.word
        and benchmarks.control_benchmark = controls.benchmark
