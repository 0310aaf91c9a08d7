{# One of the flat tables that raw_study holds. #}
{% macro study_table(raw_study, name) -%}
    select unnest({{ name }}, max_depth := 2) from {{ raw_study }}
{%- endmacro %}

{% macro setting(name) -%}
    (select settings.{{ name }} from {{ local(ref('stg_settings')) }} as settings)
{%- endmacro %}
