select
    matches.embedding_key,
    words.word_list,
    words.position,
    words.word,
    matches.status,
    matches.matched_token,
    matches.load_id,
    matches.position as file_position,
    matches.corpus_count,
    matches.log_frequency,
    matches.frequency_place,
    -- Lists are sets: `Nurse` and `nurse` are one word to an uncased embedding.
    matches.status = 'found' and row_number() over (
        partition by matches.embedding_key, words.word_list, matches.matched_token
        order by words.word != matches.matched_token, words.word
    ) = 1 as is_used
from {{ ref('int_list_spellings') }} as words
inner join {{ ref('stg_embeddings') }} as embeddings on words.embedding = embeddings.embedding
inner join {{ ref('int_word_matches') }} as matches
    on
        embeddings.embedding_key = matches.embedding_key
        and {{ same_keys('words', 'matches', 'word, is_capitalised') }}
