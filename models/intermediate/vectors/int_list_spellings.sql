with known as (
    select
        embeddings.embedding,
        matches.word,
        bool_or(not matches.is_capitalised) as is_known,
        bool_or(matches.is_capitalised) as is_known_capitalised
    from {{ ref('int_word_matches') }} as matches
    inner join {{ ref('int_embeddings') }} as embeddings
        on matches.embedding_key = embeddings.embedding_key
    where matches.status = 'found'
    group by embeddings.embedding, matches.word
),

embeddings as (
    select distinct embedding, language from {{ ref('int_embeddings') }}
)

-- A cased model may have names only with their capital. A list with under three quarters of its words
-- found as typed takes capitals for all of its words, if that finds more of them.
select
    embeddings.embedding,
    words.word_list,
    words.position,
    if(known.word is null and stand_ins.word is not null, words.stand_in, words.word) as word,
    avg(coalesce(known.is_known, false)::integer) over list < 0.75
    and coalesce(
        count_if(known.is_known_capitalised) over list > count_if(known.is_known) over list, false
    ) as is_capitalised
from {{ ref('int_list_words') }} as words
inner join {{ ref('int_word_lists') }} as lists on words.word_list = lists.word_list
inner join embeddings on lists.language = embeddings.language
left join known on embeddings.embedding = known.embedding and words.word = known.word
left join known as stand_ins
    on embeddings.embedding = stand_ins.embedding and words.stand_in = stand_ins.word
window list as (partition by embeddings.embedding, words.word_list)
