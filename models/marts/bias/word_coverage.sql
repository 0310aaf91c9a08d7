select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    words.word_list,
    words.word,
    words.position,
    words.status,
    words.matched_token,
    words.is_used,
    words.corpus_count
from {{ ref('int_list_matches') }} as words
inner join {{ ref('embeddings') }} as embeddings on words.embedding_key = embeddings.embedding_key
