select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    word,
    focal_similarity,
    reference_similarity,
    similarity_difference,
    excess_difference,
    odds_ratio,
    scaled_odds_ratio,
    status
from {{ ref('int_lexicon_scores') }}
