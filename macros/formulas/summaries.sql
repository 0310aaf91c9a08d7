{# A list's verdict in words. `row` is one of the robustness model's `named`. #}
{% macro list_summary(row) -%}
    {%- set subject = 'upper(' ~ row ~ '.subject[1]) || ' ~ row ~ '.subject[2:]' -%}
    concat_ws(' ', case
        when {{ row }}.mean_bias is null then 'No result: ' || {{ row }}.reason || '.'
        when {{ row }}.verdict = 'not_checked'
            then concat('No verdict on ', {{ row }}.subject, ': ' || {{ row }}.reason, '.')
        when {{ row }}.closer_to is not null then format(
            'Compared with {}, {} {} toward {}: a {} difference, of {:.2f} standard deviations.',
            {{ row }}.others, {{ row }}.subject,
            if({{ row }}.verdict = 'fragile', 'may lean', 'lean'), {{ row }}.closer_to,
            {{ size_in_words(row ~ '.effect_size') }}, abs({{ row }}.effect_size)
        )
        when {{ row }}.zero_p_value < {{ setting('significance_level') }} then format(
            '{} lie closer to {}, but {} than {} do.', {{ subject }}, {{ row }}.side,
            if({{ row }}.effect_size * sign({{ row }}.mean_bias) < 0.2, 'no more', 'not clearly more'),
            {{ row }}.others
        )
        else format(
            '{} do not lie clearly closer to either group than {} do.',
            {{ subject }}, {{ row }}.others
        )
    end, if({{ row }}.mean_bias is null, null, {{ row }}.caveat))
{%- endmacro %}

{# Cohen's conventions. #}
{% macro size_in_words(effect_size) -%}
    case
        when abs({{ effect_size }}) < 0.2 then 'very small'
        when abs({{ effect_size }}) < 0.5 then 'small'
        when abs({{ effect_size }}) < 0.8 then 'medium'
        else 'large'
    end
{%- endmacro %}

{# `side` is where the mean bias points, and `closer_to` where a finding about the excess does. #}
{% macro named_sides(row, focal, reference) -%}
    case when {{ row }}.mean_bias > 0 then {{ focal }} else {{ reference }} end as side,
    case
        when {{ row }}.verdict not in ('associated', 'fragile') then null
        when {{ row }}.excess_bias > 0 then {{ focal }}
        else {{ reference }}
    end as closer_to
{%- endmacro %}
