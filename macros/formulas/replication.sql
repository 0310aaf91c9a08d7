{# A printed value with no year is pooled over a series, or belongs to a single embedding. #}
{% macro is_published_year(published, computed, stand_ins) -%}
    coalesce({{ published }}.year, if({{ stand_ins }}.is_series, null, {{ computed }}.year))
    is not distinct from {{ computed }}.year
{%- endmacro %}
