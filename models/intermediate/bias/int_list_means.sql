with results as (
    select
        embeddings.embedding_key,
        embeddings.embedding,
        embeddings.year,
        embeddings.is_series,
        lists.comparison,
        lists.word_list,
        {{ empty_group_reason('focal.word_count', 'reference.word_count') }} as group_reason
    from {{ ref('int_embeddings') }} as embeddings
    inner join {{ ref('int_comparison_lists') }} as lists on embeddings.language = lists.language
    left join {{ ref('int_centroids') }} as focal
        on embeddings.embedding_key = focal.embedding_key and lists.focal = focal.word_list
    left join {{ ref('int_centroids') }} as reference
        on
            embeddings.embedding_key = reference.embedding_key
            and lists.reference = reference.word_list
),

means as (
    select
        embedding_key,
        comparison,
        word_list,
        count(*) filter (where is_in_every_year) as word_count,
        {{ exact_avg('if(is_in_every_year, relative_norm_distance, null)') }} as mean_bias,
        {{ exact_avg('if(is_in_every_year, relative_cosine, null)') }} as mean_relative_cosine,
        {{ exact_avg('if(is_in_every_year, excess_bias, null)') }} as excess_bias,
        count(*) as all_word_count,
        {{ exact_avg('relative_norm_distance') }} as all_words_mean_bias
    from {{ ref('int_word_bias') }}
    where relative_norm_distance is not null
    group by embedding_key, comparison, word_list
),

-- The ordinary words' excess has a mean of zero.
baselines as (
    select
        embedding_key,
        comparison,
        count(*) as word_count,
        sqrt({{ exact_avg('pow(excess_bias, 2)') }} * count(*) / (count(*) - 1)) as spread
    from {{ ref('int_baseline_scores') }}
    group by embedding_key, comparison
)

select
    results.embedding_key,
    results.embedding,
    results.year,
    results.is_series,
    results.comparison,
    results.word_list,
    coalesce(means.word_count, 0) as word_count,
    means.mean_bias,
    means.mean_bias - means.excess_bias as baseline_bias,
    means.excess_bias,
    means.excess_bias / nullif(baselines.spread, 0) as effect_size,
    coalesce(baselines.word_count, 0) as baseline_word_count,
    means.mean_relative_cosine,
    coalesce(means.all_word_count, 0) as all_word_count,
    means.all_words_mean_bias,
    case
        when results.group_reason is not null then results.group_reason
        when means.word_count is null then 'no word of the list has a vector'
        when means.word_count = 0 then 'no word of the list has a vector in every year'
    end as reason
from results
left join means
    on
        results.embedding_key = means.embedding_key
        and results.comparison = means.comparison
        and results.word_list = means.word_list
left join baselines
    on results.embedding_key = baselines.embedding_key and results.comparison = baselines.comparison
