{#
A table that is swapped in one statement, with its descriptions. A Python model gets the column types
of its YAML, and reports bad input as one line with no traceback.
#}
{% materialization wordhouse_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}
    {% if pre_hooks %}
        {{ run_hooks(pre_hooks, inside_transaction=false) }}
        {{ run_hooks(pre_hooks, inside_transaction=true) }}
        {{ adapter.commit() if pre_hooks | selectattr('transaction') | list }}
    {% endif %}

    {# Each call to the database costs dbt more than most of these tables cost DuckDB. #}
    {% if model.language == 'python' %}
        {% call statement('main', language='python', auto_begin=false) -%}
            {{ wordhouse.python_model_script(relation) }}
        {%- endcall %}
        {% call statement('describe', auto_begin=false) -%}
            select error(message)
            from (select getvariable('input_error')::varchar as message)
            where message is not null;
            {{ wordhouse.describe(relation) }}
        {%- endcall %}
    {% else %}
        {% set statements = wordhouse.write_table(relation, '\n' ~ compiled_code ~ '\n') %}
        {% call statement('main', auto_begin=false) -%}
            begin;
            {{ statements }}
            commit;
        {%- endcall %}
    {% endif %}

    {% if post_hooks %}
        {{ run_hooks(post_hooks, inside_transaction=true) }}
        {{ adapter.commit() if post_hooks | selectattr('transaction') | list }}
        {{ run_hooks(post_hooks, inside_transaction=false) }}
    {% endif %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{# dbt-duckdb calls `model` and then `materialize`, by name. #}
{% macro python_model_script(relation) -%}
{%- set types = {} -%}
{%- for column in model.columns.values() -%}
    {%- do types.update({column.name: column.data_type}) -%}
{%- endfor -%}
{{ compiled_code }}

from functools import partial
from wordhouse.project.models import run_model

model = partial(run_model, model, table={{ relation | string | tojson }}, columns={{ types }})


def materialize(result, session):
    pass
{%- endmacro %}


{% macro describe(relation) -%}
    comment on table {{ relation }} is '{{ model.description | replace("'", "''") }}';
    {% for column in model.columns.values() if column.description -%}
        comment on column {{ relation }}."{{ column.name }}"
        is '{{ column.description | replace("'", "''") }}';
    {% endfor %}
{%- endmacro %}
