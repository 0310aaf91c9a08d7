{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with ranked as (
    select
        *,
        -- Tied values share the mean of their ranks.
        rank() over (result order by focal_cosine) - rank() over (result order by focal_cosine desc)
            as focal_rank,
        rank() over (result order by reference_cosine)
        - rank() over (result order by reference_cosine desc) as reference_rank
    from {{ changed(ref('word_measures'), 'embedding_key, comparison, word_list') }}
    window result as (partition by embedding_key, comparison, word_list)
),

measures as (
    select
        embedding_key,
        comparison,
        word_list,
        count(*) as word_count,
        -- Spearman's correlation, from ranks that are already centred on zero.
        sum(focal_rank * reference_rank) / nullif(
            sqrt(sum(focal_rank * focal_rank)::double * sum(reference_rank * reference_rank)), 0
        ) as ect,
        {{ exact_avg('mean_cosine_distance') }} as mac,
        avg(ripa order by word) as ripa,
        {{ exact_avg('abs(principal_projection)') }} as direct_bias,
        {{ exact_avg('axis_projection') }} as mean_axis_projection,
        {{ exact_avg('weat_effect_size') }} as mean_weat_effect_size
    from ranked
    group by embedding_key, comparison, word_list
)

select
    results.embedding_key,
    results.embedding,
    results.year,
    results.comparison,
    results.word_list,
    coalesce(measures.word_count, 0) as word_count,
    measures.ect,
    measures.mac,
    measures.ripa,
    measures.direct_bias,
    measures.mean_axis_projection,
    measures.mean_weat_effect_size,
    case
        when measures.word_count is null then results.reason
        when measures.ripa is null then 'RIPA, direct bias and the axis need paired group words'
        when measures.ect is null then 'ECT needs two words with different cosines'
    end as reason,
    {{ result_key(
        'results.embedding', 'results.year', 'results.comparison', 'results.word_list'
    ) }} as result_key
from {{ ref('int_list_results') }} as results
left join measures
    on
        results.embedding_key = measures.embedding_key
        and results.comparison = measures.comparison
        and results.word_list = measures.word_list
