{# Adds holm_p_value, bh_p_value and family. Rows that agree on the columns `family` form one. #}
{% macro adjusted(relation, family, p_value='p_value') -%}
    select
        * exclude (test_count, holm_step, bh_step),
        case when {{ p_value }} is not null
            then least(1, max(holm_step) over (partition by {{ family }} order by {{ p_value }}))
        end as holm_p_value,
        case when {{ p_value }} is not null
            then min(bh_step) over (partition by {{ family }} order by {{ p_value }} desc)
        end as bh_p_value,
        case when {{ p_value }} is not null
            then format('the {} tests of {} in this table', test_count, concat_ws(', ', {{ family }}))
        end as family
    from (
        select *,
            count({{ p_value }}) over (partition by {{ family }}) as test_count,
            {{ p_value }} * (test_count + 1 - rank() over in_order) as holm_step,
            {{ p_value }} * test_count / count({{ p_value }}) over in_order as bh_step
        from {{ relation }}
        window in_order as (partition by {{ family }} order by {{ p_value }})
    )
{%- endmacro %}
