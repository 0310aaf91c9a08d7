{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with moments as materialized (
    select
        embedding_key,
        comparison,
        unnest(tokens) as matched_token,
        unnest(means) as mean_cosine,
        unnest(spreads) as spread
    from {{ changed(ref('int_cosine_spreads'), 'embedding_key, comparison') }}
),

-- Vectors meet only the paired comparisons, and are gone before the rows are multiplied by lists.
projections as materialized (
    select
        moments.embedding_key,
        moments.comparison,
        moments.matched_token,
        {{ centroid_cosine(
            'list_inner_product(vectors.unit_vector, axes.axis)', 'axes.axis_length'
        ) }} as axis_projection,
        list_inner_product(vectors.unit_vector, axes.principal_direction) as principal_projection,
        vectors.raw_length * list_inner_product(vectors.unit_vector, axes.relation) as ripa
    from moments
    inner join {{ ref('int_axes') }} as axes
        on {{ same_keys('moments', 'axes', 'embedding_key, comparison') }}
    inner join {{ ref('int_unit_vectors') }} as vectors on {{ same_token('moments', 'vectors') }}
),

spreads as (
    select bias.*, moments.mean_cosine, moments.spread
    from {{ changed(ref('int_word_bias'), 'embedding_key, comparison, word_list') }} as bias
    inner join moments
        on {{ same_keys('bias', 'moments', 'embedding_key, comparison, matched_token') }}
)

select
    spreads.embedding_key,
    spreads.embedding,
    spreads.year,
    spreads.comparison,
    spreads.word_list,
    spreads.word,
    (spreads.focal_similarity - spreads.reference_similarity)
    / if(spreads.spread > 1e-7, spreads.spread, null) as weat_effect_size,
    1 - spreads.mean_cosine as mean_cosine_distance,
    {{ centroid_cosine('spreads.focal_similarity', 'spreads.focal_length') }} as focal_cosine,
    {{ centroid_cosine('spreads.reference_similarity', 'spreads.reference_length') }}
        as reference_cosine,
    projections.axis_projection,
    projections.principal_projection,
    projections.ripa,
    {{ result_key(
        'spreads.embedding', 'spreads.year', 'spreads.comparison', 'spreads.word_list'
    ) }} as result_key
from spreads
left join projections
    on {{ same_keys('spreads', 'projections', 'embedding_key, comparison, matched_token') }}
