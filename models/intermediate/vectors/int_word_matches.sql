with listed as (
    select lists.language, unnest([words.word, words.stand_in]) as word
    from {{ ref('int_list_words') }} as words
    inner join {{ ref('int_word_lists') }} as lists on words.word_list = lists.word_list
),

words as (
    select language, word, unnest([false, true]) as is_capitalised from listed
    where word is not null
    union
    select language, word, false as is_capitalised from {{ ref('stg_lexicon_labels') }}
    where is_in_every_file
),

wanted as (
    select embeddings.*, words.word, words.is_capitalised
    from {{ ref('stg_embeddings') }} as embeddings
    inner join words on embeddings.language = words.language
),

matches as (
    {{ match_words('wanted', source('store', 'vectors'), source('store', 'word_counts')) }}
)

select
    matches.*,
    -- Without counts, Zipf's law makes a word's frequency proportional to 1 / rank.
    case embeddings.frequency_source
        when 'counts' then ln(nullif(matches.corpus_count, 0) / embeddings.total_word_count)
        when 'file_rank_proxy' then -ln(matches.position)
    end as log_frequency
from matches
inner join {{ ref('stg_embeddings') }} as embeddings
    on matches.embedding_key = embeddings.embedding_key
