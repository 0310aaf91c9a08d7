{# Turkish and Azeri pair I with ı, and İ with i. #}
{% macro lower_case(word, language) -%}
    lower(case when {{ language }} in ('tr', 'az')
        then replace(replace({{ word }}, 'I', 'ı'), 'İ', 'i') else {{ word }} end)
{%- endmacro %}

{% macro capitalised(text) -%}
    upper({{ text }}[1]) || {{ text }}[2:]
{%- endmacro %}

{#
The tokens that a word may match, best first: itself and its lower-case form, and a phrase with
underscores. A tokenizer that strips accents gives a word without them. A capitalised word has no
lower-case form, so that a list of names keeps to one casing.
#}
{% macro spellings(word, language, is_capitalised, strips_accents) -%}
    {%- set typed = 'nfc_normalize(' ~ word ~ ')' -%}
    {%- set first -%}
        case when {{ is_capitalised }} then {{ capitalised(typed) }} else {{ typed }} end
    {%- endset -%}
    {%- set second -%}
        case when not {{ is_capitalised }} then {{ lower_case(typed, language) }} end
    {%- endset -%}
    [
        {{ first }}, {{ second }},
        replace({{ first }}, ' ', '_'), replace({{ second }}, ' ', '_'),
        case when {{ strips_accents }} then strip_accents({{ first }}) end,
        case when {{ strips_accents }} then strip_accents({{ second }}) end
    ]
{%- endmacro %}

{#
Looks up the words of `relation`, which has word, is_capitalised and the columns of stg_embeddings.
The vocabulary's own case is never folded. Gives one row for each embedding_key, word and casing.
#}
{% macro match_words(relation, vectors, word_counts) -%}
    with spellings as (
        select embedding_key, word, is_capitalised, load_id, spelling, min(choice) as choice
        from (
            select embedding_key, word, is_capitalised, load_id, unnest(range(6)) as choice,
                unnest({{ spellings('word', 'language', 'is_capitalised', 'strips_accents') }})
                    as spelling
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
