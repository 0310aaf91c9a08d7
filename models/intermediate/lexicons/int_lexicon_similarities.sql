with lexicon_words as (
    select distinct lexicon, language, word, is_in_every_file from {{ ref('stg_lexicon_labels') }}
),

looked_up as (
    select
        embeddings.embedding_key,
        embeddings.language,
        words.lexicon,
        words.word,
        matches.matched_token,
        matches.frequency_place,
        case
            when not words.is_in_every_file then 'not_in_every_file'
            when matches.status != 'found' then matches.status
            when row_number() over (
                partition by
                    embeddings.embedding_key, words.lexicon, words.is_in_every_file,
                    matches.matched_token
                order by words.word != matches.matched_token, words.word
            ) > 1 then 'repeat'
        end as status
    from {{ ref('int_embeddings') }} as embeddings
    inner join lexicon_words as words on embeddings.language = words.language
    left join {{ ref('int_word_matches') }} as matches
        on
            embeddings.embedding_key = matches.embedding_key
            and words.word = matches.word
            and not matches.is_capitalised
),

-- The mean cosine to a group's words is the product with their centroid.
similarities as (
    select
        vectors.embedding_key,
        sides.comparison,
        vectors.token,
        list_inner_product(vectors.unit_vector, sides.focal_centroid) as focal_similarity,
        list_inner_product(vectors.unit_vector, sides.reference_centroid) as reference_similarity
    from {{ ref('int_unit_vectors') }} as vectors
    inner join {{ ref('int_lexicon_centroids') }} as sides
        on vectors.embedding_key = sides.embedding_key
)

select
    looked_up.embedding_key,
    comparisons.comparison,
    looked_up.lexicon,
    looked_up.word,
    looked_up.matched_token,
    looked_up.frequency_place,
    similarities.focal_similarity,
    similarities.reference_similarity,
    coalesce(looked_up.status, if(similarities.token is null, 'no_group_words', null)) as status
from looked_up
inner join {{ ref('stg_comparisons') }} as comparisons on looked_up.language = comparisons.language
left join similarities
    on
        looked_up.embedding_key = similarities.embedding_key
        and comparisons.comparison = similarities.comparison
        and looked_up.matched_token = similarities.token
        and looked_up.status is null
