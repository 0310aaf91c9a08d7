{#
Looks up the words of `relation`, which has word, is_capitalised and the columns of stg_embeddings.
store/spellings.py has the forms that are tried. The vocabulary's own case
is never folded. Gives one row for each embedding_key, word and casing.
#}
{% macro match_words(relation, vectors, word_counts) -%}
    with spellings as (
        select embedding_key, word, is_capitalised, load_id, spelling, min(choice) as choice
        from (
            select embedding_key, word, is_capitalised, load_id, unnest(range(6)) as choice,
                unnest(store.spellings(
                    nfc_normalize(word), language, is_capitalised, strips_accents
                )) as spelling
            from {{ relation }}
        )
        where spelling is not null
        group by embedding_key, word, is_capitalised, load_id, spelling
    ),

    best as (
        select spellings.embedding_key, spellings.word, spellings.is_capitalised, stored.token,
            stored.position, stored.is_zero
        from {{ vectors }} as stored
        inner join spellings
            on stored.load_id = spellings.load_id
                and nfc_normalize(stored.token) = spellings.spelling
        qualify row_number() over (
            partition by spellings.embedding_key, spellings.word, spellings.is_capitalised
            order by stored.is_zero, spellings.choice, stored.token != spellings.word, stored.token
        ) = 1
    )

    select
        wanted.embedding_key,
        wanted.word,
        wanted.is_capitalised,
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
    left join best on {{ same_keys('wanted', 'best', 'embedding_key, word, is_capitalised') }}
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

{# For a word's matches that were found: whether it was as typed, and whether with a capital. #}
{% macro known_casings(matches) -%}
    bool_or(not {{ matches }}.is_capitalised) as is_known,
    bool_or({{ matches }}.is_capitalised) as is_known_capitalised
{%- endmacro %}

{#
A cased model may have names only with their capital. A list with under three quarters of its words
found as typed takes capitals for all of them, if that finds more. The window `list` is the list.
#}
{% macro takes_capitals(known) -%}
    {%- set as_typed = 'sum(coalesce(' ~ known ~ '.is_known, false)::integer) over list' -%}
    ({{ as_typed }} < 0.75 * count(*) over list
    and sum(coalesce({{ known }}.is_known_capitalised, false)::integer) over list > {{ as_typed }})
{%- endmacro %}
