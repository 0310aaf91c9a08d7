with words as (
    select distinct
        language,
        word,
        unnest(if(kind = 'list', [false, true], [false])) as is_capitalised
    from {{ ref('stg_needed_words') }}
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
