{{ config(meta={'kept_by': 'embedding_key, comparison'}) }}

with group_words as (
    select words.embedding_key, comparisons.comparison, {{ folded_word('words') }} as word
    from {{ ref('stg_comparisons') }} as comparisons
    inner join {{ ref('int_list_matches') }} as words
        on words.word_list in (comparisons.focal, comparisons.reference)
),

sides as materialized (
    select
        focal.embedding_key,
        comparisons.comparison,
        coalesce(comparisons.baseline, '') as baseline,
        focal.centroid as focal_centroid,
        focal.centroid_length as focal_length,
        reference.centroid as reference_centroid,
        reference.centroid_length as reference_length
    from {{ changed(ref('stg_comparisons'), 'comparison') }} as comparisons
    inner join {{ ref('int_centroids') }} as focal on comparisons.focal = focal.word_list
    inner join {{ ref('int_centroids') }} as reference
        on
            focal.embedding_key = reference.embedding_key
            and comparisons.reference = reference.word_list
),

similarities as materialized (
    select
        sides.embedding_key,
        sides.comparison,
        words.word,
        words.number,
        words.frequency_place,
        sides.focal_length,
        sides.reference_length,
        {{ similarities('words') }}
    from {{ changed(ref('int_baseline_vectors'), 'embedding_key') }} as words
    inner join sides
        on words.embedding_key = sides.embedding_key and words.baseline = sides.baseline
),

scores as (
    select similarities.*, {{ relative_norm_distance() }} as score
    from similarities
    anti join group_words
        on
            similarities.embedding_key = group_words.embedding_key
            and similarities.comparison = group_words.comparison
            and lower(similarities.word) = group_words.word
)

{{ in_bands('scores', 'embedding_key, comparison') }}
