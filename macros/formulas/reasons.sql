{# Why a comparison has no score, from the number of words found in each of its groups. #}
{% macro empty_group_reason(focal_count, reference_count) -%}
    case
        when coalesce({{ focal_count }}, 0) = 0 then 'no word of the focal group has a vector'
        when coalesce({{ reference_count }}, 0) = 0
            then 'no word of the reference group has a vector'
    end
{%- endmacro %}

{% macro why_no_score(focal_count, reference_count, target_count) -%}
    coalesce(
        {{ empty_group_reason(focal_count, reference_count) }},
        case when coalesce({{ target_count }}, 0) = 0 then 'no word of the list has a vector' end
    )
{%- endmacro %}

{# `result` says why a year has no score, and `mean` is its row of statistics, if it has one. #}
{% macro list_reason(result, mean) -%}
    coalesce({{ result }}.reason, {{ mean }}.reason, case when {{ mean }}.word_count is null
        then 'no word of the list has a vector in every year' end)
{%- endmacro %}
