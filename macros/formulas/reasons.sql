{# Why a comparison has no score, from the number of words found in each of its groups. #}
{% macro empty_group_reason(focal_count, reference_count) -%}
    case
        when coalesce({{ focal_count }}, 0) = 0 then 'no word of the focal group has a vector'
        when coalesce({{ reference_count }}, 0) = 0
            then 'no word of the reference group has a vector'
    end
{%- endmacro %}
