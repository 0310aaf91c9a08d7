select
    scores.embedding_key,
    scores.embedding,
    scores.year,
    scores.comparison,
    scores.lexicon,
    labels.feature,
    labels.category,
    count(*) as listed_word_count,
    count(scores.similarity_difference) as scored_word_count,
    count(*) filter (where scores.status = 'kept') as kept_word_count
from {{ ref('lexicon_scores') }} as scores
inner join {{ ref('lexicon_labels') }} as labels
    on scores.lexicon = labels.lexicon and scores.word = labels.word
where labels.category is not null
group by all
