-- Li et al. drop a pair whole when one of its words is missing.
with members as (
    select words.embedding_key, words.comparison, words.side, vectors.unit_vector
    from {{ ref('int_group_words') }} as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on {{ same_token('words', 'vectors') }}
    inner join {{ ref('stg_comparisons') }} as comparisons
        on words.comparison = comparisons.comparison
    semi join {{ ref('stg_lexicon_labels') }} as labels on comparisons.language = labels.language
    where words.has_partner
),

sides as (
    {{ centroids('members', 'embedding_key, comparison, side') }}
)

select
    focal.embedding_key,
    focal.comparison,
    focal.centroid as focal_centroid,
    reference.centroid as reference_centroid
from sides as focal
inner join sides as reference on {{ same_keys('focal', 'reference', 'embedding_key, comparison') }}
where focal.side = 'focal' and reference.side = 'reference'
