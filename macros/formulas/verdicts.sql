{#
The one standard for every finding, as the columns verdict and caveat. `result` has p_value and
holm_p_value, and `footing` has the columns of the macro of that name.
#}
{% macro verdict(result, footing='footing') -%}
    {%- set level = setting('significance_level') -%}
    {%- set is_too_thin = footing ~ '.least_coverage_share < 0.5' -%}
    case
        when {{ result }}.p_value is null or {{ is_too_thin }} then 'not_checked'
        when {{ result }}.p_value >= {{ level }} then 'not_clear'
        when {{ result }}.holm_p_value >= {{ level }} or {{ footing }}.weaknesses != ''
            then 'fragile'
        else 'associated'
    end as verdict,
    nullif(concat_ws(
        ' ',
        case
            when {{ is_too_thin }} then 'Under half of a word set was found.'
            when {{ result }}.p_value < {{ level }} and {{ result }}.holm_p_value >= {{ level }}
                then 'With so many tests, chance alone could give this one.'
        end,
        nullif({{ footing }}.weaknesses, '')
    ), '') as caveat
{%- endmacro %}

{#
How well some rows of int_word_sets bear a finding: least_coverage_share, and the weaknesses in
whole sentences. Two sets that share a word are close for that reason alone.
#}
{% macro footing(sets, counted=none) -%}
    {%- set shares, sentences = [], [] -%}
    {%- for name in counted or sets -%}
        {%- set used, listed = name ~ '.used_count', name ~ '.listed_count' -%}
        {%- set _ = shares.append(used ~ ' / ' ~ listed) -%}
        {%- set _ = sentences.append(thin_coverage(name ~ '.label', used, listed)) -%}
    {%- endfor -%}
    {%- for first in sets -%}
        {%- for second in sets[loop.index:] -%}
            {%- set _ = sentences.append(shared_words(first, second)) -%}
        {%- endfor -%}
    {%- endfor -%}
    least({{ shares | join(', ') }}) as least_coverage_share,
    concat_ws(' ', {{ sentences | join(', ') }}) as weaknesses
{%- endmacro %}

{% macro thin_coverage(label, used_count, listed_count) -%}
    case when {{ used_count }} < {{ setting('thin_coverage_share') }} * {{ listed_count }}
        then format(
            'It rests on {} of the {} words in “{}”.',
            {{ used_count }}, {{ listed_count }}, {{ label }}
        )
    end
{%- endmacro %}

{% macro shared_words(first, second) -%}
    {%- set words = 'list_sort(list_intersect(' ~ first ~ '.tokens, ' ~ second ~ '.tokens))' -%}
    case when list_has_any({{ first }}.tokens, {{ second }}.tokens)
        then format(
            '“{}” and “{}” share {}{}.', {{ first }}.label, {{ second }}.label,
            array_to_string({{ words }}[:5], ', '),
            if(len({{ words }}) > 5, format(' and {} more', len({{ words }}) - 5), '')
        )
    end
{%- endmacro %}

{#
The footing of a result about a list, for a lateral join: that of the groups in their weakest year
of the span, and that of the list where the result says how many of its words it has.
#}
{% macro list_footing(footings, result, from_year, to_year, word_count='null::integer') -%}
    select
        least(weakest.least_coverage_share, {{ word_count }} / weakest.listed_count)
            as least_coverage_share,
        concat_ws(
            ' ',
            {{ thin_coverage('weakest.label', word_count, 'weakest.listed_count') }},
            nullif(weakest.weaknesses, '')
        ) as weaknesses
    from {{ footings }} as weakest
    where weakest.embedding = {{ result }}.embedding
        and weakest.comparison = {{ result }}.comparison
        and weakest.word_list = {{ result }}.word_list
        and coalesce(weakest.year, 0)
            between coalesce({{ from_year }}, 0) and coalesce({{ to_year }}, 0)
    order by weakest.least_coverage_share, weakest.weaknesses desc
    limit 1
{%- endmacro %}
