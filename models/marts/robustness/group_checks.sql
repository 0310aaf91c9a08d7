with frequencies as (
    select
        embedding_key,
        comparison,
        avg(exp(log_frequency) order by word) filter (where side = 'focal')
        / avg(exp(log_frequency) order by word) filter (where side = 'reference')
            as frequency_ratio
    from {{ ref('int_group_words') }}
    group by embedding_key, comparison
)

select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    comparisons.comparison,
    coalesce(focal.word_count, 0) as focal_word_count,
    coalesce(reference.word_count, 0) as reference_word_count,
    focal.coverage_share as focal_coverage_share,
    reference.coverage_share as reference_coverage_share,
    focal.coherence as focal_coherence,
    reference.coherence as reference_coherence,
    axes.pair_count,
    axes.pair_agreement,
    axes.explained_variance_share,
    embeddings.frequency_source,
    frequencies.frequency_ratio
from {{ ref('embeddings') }} as embeddings
inner join {{ ref('comparisons') }} as comparisons on embeddings.language = comparisons.language
left join {{ ref('list_quality') }} as focal
    on embeddings.embedding_key = focal.embedding_key and comparisons.focal = focal.word_list
left join {{ ref('list_quality') }} as reference
    on
        embeddings.embedding_key = reference.embedding_key
        and comparisons.reference = reference.word_list
left join {{ ref('int_axes') }} as axes
    on embeddings.embedding_key = axes.embedding_key and comparisons.comparison = axes.comparison
left join frequencies
    on
        embeddings.embedding_key = frequencies.embedding_key
        and comparisons.comparison = frequencies.comparison
