with moments as (
    select
        bias.*,
        focal.member_count + reference.member_count as n,
        focal.member_count * bias.focal_similarity
        + reference.member_count * bias.reference_similarity as total,
        focal.member_count * focal.mean_square_cosine
        + reference.member_count * reference.mean_square_cosine as squares
    from {{ ref('int_word_bias') }} as bias
    inner join {{ ref('comparisons') }} as comparisons on bias.comparison = comparisons.comparison
    inner join {{ ref('int_cosine_spreads') }} as focal
        on
            bias.embedding_key = focal.embedding_key
            and bias.word = focal.word
            and comparisons.focal = focal.group_list
    inner join {{ ref('int_cosine_spreads') }} as reference
        on
            bias.embedding_key = reference.embedding_key
            and bias.word = reference.word
            and comparisons.reference = reference.group_list
),

-- The sample variance of the word's cosines to the words of both groups.
spreads as (
    select *, (squares - total * total / n) / (n - 1) as variance from moments
)

select
    spreads.embedding_key,
    spreads.embedding,
    spreads.year,
    spreads.comparison,
    spreads.word_list,
    spreads.word,
    (spreads.focal_similarity - spreads.reference_similarity)
    / sqrt(if(spreads.variance > 1e-14, spreads.variance, null)) as weat_effect_size,
    1 - spreads.total / spreads.n as mean_cosine_distance,
    {{ centroid_cosine('spreads.focal_similarity', 'spreads.focal_length') }} as focal_cosine,
    {{ centroid_cosine('spreads.reference_similarity', 'spreads.reference_length') }}
        as reference_cosine,
    {{ centroid_cosine('list_inner_product(vectors.unit_vector, axes.axis)', 'axes.axis_length') }}
        as axis_projection,
    list_inner_product(vectors.unit_vector, axes.principal_direction) as principal_projection,
    vectors.raw_length * list_inner_product(vectors.unit_vector, axes.relation) as ripa
from spreads
inner join {{ ref('int_unit_vectors') }} as vectors
    on spreads.embedding_key = vectors.embedding_key and spreads.word = vectors.word
left join {{ ref('int_axes') }} as axes
    on spreads.embedding_key = axes.embedding_key and spreads.comparison = axes.comparison
