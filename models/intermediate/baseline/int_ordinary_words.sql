-- A vocabulary may hold several scripts. Words of another are far from all of the study's words.
with scripts as (
    select comparisons.language, {{ script_of('words.word') }} as script
    from {{ ref('stg_comparisons') }} as comparisons
    inner join {{ ref('int_list_words') }} as words
        on words.word_list in (comparisons.focal, comparisons.reference)
    group by comparisons.language, script
    qualify row_number() over (
        partition by comparisons.language order by count(*) desc, script asc
    ) = 1
),

-- Rows past max_words are there only because some list names them.
in_every_year as (
    select
        embeddings.embedding,
        embeddings.language,
        stored.token,
        sum({{ frequency_place(
            'embeddings.frequency_source', 'counts.frequency_rank', 'stored.position'
        ) }}) as total_place
    from {{ source('store', 'vectors') }} as stored
    inner join {{ ref('int_embeddings') }} as embeddings on stored.load_id = embeddings.load_id
    left join {{ source('store', 'word_counts') }} as counts
        on embeddings.counts_load_id = counts.load_id and stored.position = counts.position
    where
        {{ is_ordinary('stored.token') }}
        and not stored.is_zero
        and stored.position <= coalesce(embeddings.max_words, stored.position)
        and coalesce(counts.word_count >= embeddings.min_count, true)
    group by embeddings.embedding, embeddings.language, embeddings.year_count, stored.token
    having count(*) = embeddings.year_count
),

-- Strata end at the 250th word, the 500th, the 1,000th and so on. Each gives a tenth of its words,
-- from 300 to 800. Where frequency is not known there is one stratum.
strata as (
    select
        words.embedding,
        words.token,
        ceil(log2(ceil(
            rank() over (partition by words.embedding order by words.total_place) / 250
        ))) as stratum,
        if(words.total_place = 0, 2400, least(greatest(12.5 * pow(2, stratum), 300), 800))
            as sample_size
    from in_every_year as words
    left join scripts on words.language = scripts.language
    where coalesce(scripts.script = {{ script_of('words.token') }}, true)
)

select strata.embedding, strata.token
from strata
qualify row_number() over (
    partition by strata.embedding, strata.stratum
    order by md5_number({{ setting('seed') }} || ' ' || strata.token)
) <= strata.sample_size
