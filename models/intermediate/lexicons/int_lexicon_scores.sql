select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    words.comparison,
    words.lexicon,
    words.word,
    words.matched_token,
    words.focal_similarity,
    words.reference_similarity,
    words.focal_similarity - words.reference_similarity as similarity_difference,
    similarity_difference - bands.mean_difference as excess_difference,
    bands.band,
    ratios.odds_ratio,
    ratios.scaled_odds_ratio,
    coalesce(words.status, ratios.status) as status
from {{ ref('int_lexicon_similarities') }} as words
inner join {{ ref('int_embeddings') }} as embeddings
    on words.embedding_key = embeddings.embedding_key
left join {{ ref('int_odds_ratios') }} as ratios
    on
        words.embedding_key = ratios.embedding_key
        and words.comparison = ratios.comparison
        and words.lexicon = ratios.lexicon
        and words.word = ratios.word
asof left join {{ ref('int_lexicon_baselines') }} as bands
    on
        words.embedding_key = bands.embedding_key
        and words.comparison = bands.comparison
        and words.frequency_place >= bands.from_place
