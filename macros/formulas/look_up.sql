{#
Looks up the words of `relation` (embedding_key, word, load_id, counts_load_id, min_count,
frequency_source). A word matches its exact token, else its lower-case form, with accents composed
or not. The vocabulary's own case is never folded. Gives one row for each embedding_key and word.
#}
{% macro match_words(relation, vectors, word_counts) -%}
    with spellings as (
        select embedding_key, word, load_id,
            unnest([nfc_normalize(word), lower(nfc_normalize(word))]) as spelling
        from {{ relation }}
    ),

    best as (
        select spellings.embedding_key, spellings.word, stored.token, stored.position,
            stored.is_zero
        from {{ vectors }} as stored
        inner join spellings
            on stored.load_id = spellings.load_id
                and nfc_normalize(stored.token) = spellings.spelling
        qualify row_number() over (
            partition by spellings.embedding_key, spellings.word
            order by stored.is_zero, spellings.spelling != nfc_normalize(spellings.word),
                stored.token != spellings.word, stored.token
        ) = 1
    )

    select
        wanted.embedding_key,
        wanted.word,
        case
            when best.token is null then 'missing'
            when best.is_zero then 'zero_vector'
            when counts.word_count < wanted.min_count then 'too_rare'
            else 'found'
        end as status,
        best.token as matched_token,
        wanted.load_id,
        best.position,
        counts.word_count as corpus_count,
        {{ frequency_place('wanted.frequency_source', 'counts.frequency_rank', 'best.position') }}
            as frequency_place
    from {{ relation }} as wanted
    left join best on wanted.embedding_key = best.embedding_key and wanted.word = best.word
    left join {{ word_counts }} as counts
        on wanted.counts_load_id = counts.load_id and best.position = counts.position
{%- endmacro %}

{#
The stored vectors at the load_id and position of `relation`. Going through rowid lets DuckDB skip
the blocks that hold none of them; a plain join would read every vector of the vocabulary.
#}
{% macro fetch_vectors(relation, vectors) -%}
    select load_id, position, vector
    from {{ vectors }}
    where rowid in (
        select stored.rowid
        from {{ vectors }} as stored
        semi join {{ relation }} as wanted
            on stored.load_id = wanted.load_id and stored.position = wanted.position
        where not stored.is_zero
    )
{%- endmacro %}
