select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    word,
    measure,
    score
from (
    select
        *,
        unnest(['scaled_odds_ratio', 'similarity_difference']) as measure,
        unnest([scaled_odds_ratio, similarity_difference]) as score
    from {{ ref('int_lexicon_scores') }}
    where similarity_difference is not null
)
where score is not null
