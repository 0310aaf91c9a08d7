{# Reading a score against those of ordinary words of like frequency. #}

{# A word's place from the most frequent down. Where frequency is not known, all words share one. #}
{% macro frequency_place(frequency_source, frequency_rank, position) -%}
    case {{ frequency_source }}
        when 'counts' then {{ frequency_rank }}
        when 'file_rank_proxy' then {{ position }}
        else 0
    end
{%- endmacro %}

{# Letters only, and in lower case where the script has case. There one letter is no word. #}
{% macro is_ordinary(token) -%}
    regexp_full_match({{ token }}, '\p{Ll}[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}][\p{Lo}\p{Lm}\p{M}]*')
{%- endmacro %}

{# A looked-up group word, in the form in which it is kept out of the baseline. #}
{% macro folded_word(words) -%}
    lower(coalesce({{ words }}.matched_token, {{ words }}.word))
{%- endmacro %}

{% macro script_of(word) -%}
    {%- set scripts = 'Latin Cyrillic Greek Arabic Hebrew Devanagari Hangul Thai'.split() -%}
    case
    {% for script in scripts %}
        when regexp_matches({{ word }}, '^\p{{ "{" ~ script ~ "}" }}') then '{{ script }}'
    {% endfor %}
    when regexp_matches({{ word }}, '^[\p{Han}\p{Hiragana}\p{Katakana}]') then 'Han'
    else 'other' end
{%- endmacro %}

{#
For each key, cuts the ordinary words of `relation` (word, number, frequency_place, score) into
bands of about 100 in order of frequency. Adds band, band_mean, excess_bias and percentile. A key
with under 30 words has no baseline, and gives no rows.
#}
{% macro in_bands(relation, keys) -%}
    select *,
        100 * cume_dist() over (partition by {{ keys }} order by excess_bias) as percentile
    from (
        select {{ keys }}, word, number, frequency_place,
            dense_rank() over (partition by {{ keys }} order by slot) - 1 as band,
            avg((score * pow(2, 50))::bigint) over (partition by {{ keys }}, slot) / pow(2, 50)
                as band_mean,
            score - band_mean as excess_bias
        from (
            select *,
                count(*) over (partition by {{ keys }}) as size,
                (rank() over (partition by {{ keys }} order by frequency_place) - 1)
                * greatest(1, size // 100) // size as slot
            from {{ relation }}
            where score is not null
        )
        where size >= 30
    )
{%- endmacro %}

{# The bands of `in_bands`, each with the frequency_place at which it starts. #}
{% macro band_starts(banded, keys) -%}
    select {{ keys }}, band, band_mean,
        case when band = 0 then 0 else min(frequency_place) end as from_place
    from {{ banded }}
    group by {{ keys }}, band, band_mean
{%- endmacro %}

{#
Adds band, excess_bias and percentile to `relation`, from its `score` and frequency_place. The
allowance keeps rounding from putting an ordinary word below itself.
#}
{% macro beside_baseline(relation, score, banded, keys) -%}
    select scored.*, case when scored.excess_bias is not null
        then coalesce(ordinary.percentile, 0) end as percentile
    from (
        select words.*, bands.band, words.{{ score }} - bands.band_mean as excess_bias
        from {{ relation }} as words
        asof left join ({{ band_starts(banded, keys) }}) as bands
            on {{ same_keys('words', 'bands', keys) }}
                and words.frequency_place >= bands.from_place
    ) as scored
    asof left join (
        select {{ keys }}, excess_bias - 1e-6 as from_excess, percentile from {{ banded }}
    ) as ordinary
        on {{ same_keys('scored', 'ordinary', keys) }}
            and scored.excess_bias >= ordinary.from_excess
{%- endmacro %}
