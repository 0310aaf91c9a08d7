{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with similarities as (
    select
        words.embedding_key,
        lists.comparison,
        lists.word_list,
        words.word,
        words.matched_token,
        words.corpus_count,
        words.log_frequency,
        words.frequency_place,
        focal.centroid_length as focal_length,
        reference.centroid_length as reference_length,
        list_inner_product(vectors.unit_vector, focal.centroid) as focal_similarity,
        list_inner_product(vectors.unit_vector, reference.centroid) as reference_similarity,
        {{ empty_group_reason('focal.word_count', 'reference.word_count') }} as reason
    from {{ changed(ref('stg_comparison_lists'), 'comparison, word_list') }} as lists
    inner join {{ changed(ref('int_list_matches'), 'embedding_key, word_list') }} as words
        on lists.word_list = words.word_list
    inner join {{ ref('int_unit_vectors') }} as vectors
        on {{ same_token('words', 'vectors') }}
    left join {{ ref('int_centroids') }} as focal
        on words.embedding_key = focal.embedding_key and lists.focal = focal.word_list
    left join {{ ref('int_centroids') }} as reference
        on words.embedding_key = reference.embedding_key and lists.reference = reference.word_list
    where words.is_used
),

scores as materialized (
    select
        embeddings.embedding,
        embeddings.year,
        embeddings.replicate,
        similarities.*,
        {{ relative_norm_distance() }} as relative_norm_distance,
        {{ relative_cosine() }} as relative_cosine
    from similarities
    inner join {{ ref('stg_embeddings') }} as embeddings
        on similarities.embedding_key = embeddings.embedding_key
),

ordinary as (
    select * from {{ changed(ref('int_baseline_scores'), 'embedding_key, comparison') }}
)

{{ beside_baseline(
    'scores', 'relative_norm_distance', 'ordinary', 'embedding_key, comparison'
) }}
