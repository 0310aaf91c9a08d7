{#
Replaces dbt-duckdb's `table`. The table is swapped in one statement, with its descriptions. A Python
model gets the column types of its YAML, and reports bad input as one line with no traceback.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}

    {% if model.config.meta.get('needs_whole_build') and not is_whole_build() %}
        {% call noop_statement('main', message='skipped: not a whole `dbt build`') %}{% endcall %}
        {{ return({'relations': []}) }}
    {% endif %}

    {% if model.language == 'python' %}
        {% call statement('main', language='python') -%}
            {{ python_model_script(relation) }}
        {%- endcall %}
        {% call statement('input_error', auto_begin=false) -%}
            select error(message)
            from (select getvariable('input_error')::varchar as message)
            where message is not null
        {%- endcall %}
        {% call statement('describe') -%}
            {{ describe(relation) }}
        {%- endcall %}
    {% else %}
        {% call statement('main') -%}
            create or replace table {{ relation }} as (
                {{ compiled_code }}
            );
            {{ describe(relation) }}
        {%- endcall %}
    {% endif %}

    {{ adapter.commit() }}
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


{# Whether this run builds every model from the full data and runs every data test. #}
{% macro is_whole_build() %}
    {% set needed = graph.nodes.values()
        | selectattr('resource_type', 'in', ['model', 'seed', 'test'])
        | map(attribute='unique_id') | reject('in', selected_resources) | list %}
    {% set is_cut_short = invocation_args_dict.get('empty') or invocation_args_dict.get('sample')
        or invocation_args_dict.get('resource_types')
        or invocation_args_dict.get('exclude_resource_types') %}
    {{ return(flags.WHICH == 'build' and not needed and not is_cut_short) }}
{% endmacro %}
