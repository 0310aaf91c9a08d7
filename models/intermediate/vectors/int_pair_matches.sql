select
    focal.embedding_key,
    pairs.comparison,
    pairs.pair,
    focal.matched_token as focal_token,
    reference.matched_token as reference_token
from {{ ref('int_pairs') }} as pairs
inner join {{ ref('stg_comparisons') }} as comparisons on pairs.comparison = comparisons.comparison
inner join {{ ref('int_list_matches') }} as focal
    on comparisons.focal = focal.word_list and pairs.focal_word = focal.word
inner join {{ ref('int_list_matches') }} as reference
    on
        focal.embedding_key = reference.embedding_key
        and comparisons.reference = reference.word_list
        and pairs.reference_word = reference.word
semi join {{ ref('int_embeddings') }} as embeddings
    on focal.embedding_key = embeddings.embedding_key
where focal.status = 'found' and reference.status = 'found'
qualify row_number() over (
    partition by focal.embedding_key, pairs.comparison, focal_token, reference_token
    order by pairs.pair
) = 1
