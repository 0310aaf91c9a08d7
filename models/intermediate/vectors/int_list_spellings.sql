with known as (
    select
        embeddings.embedding,
        matches.word,
        {{ known_casings('matches') }}
    from {{ ref('int_word_matches') }} as matches
    inner join {{ ref('int_embeddings') }} as embeddings
        on matches.embedding_key = embeddings.embedding_key
    where matches.status = 'found'
    group by embeddings.embedding, matches.word
),

embeddings as (
    select distinct embedding, language from {{ ref('int_embeddings') }}
)

select
    embeddings.embedding,
    words.word_list,
    words.position,
    if(known.word is null and stand_ins.word is not null, words.stand_in, words.word) as word,
    {{ takes_capitals('known') }} as is_capitalised
from {{ ref('int_list_words') }} as words
inner join {{ ref('stg_word_lists') }} as lists on words.word_list = lists.word_list
inner join embeddings on lists.language = embeddings.language
left join known on embeddings.embedding = known.embedding and words.word = known.word
left join known as stand_ins
    on embeddings.embedding = stand_ins.embedding and words.stand_in = stand_ins.word
window list as (partition by embeddings.embedding, words.word_list)
