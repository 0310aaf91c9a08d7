{# The statements that bring a SQL model's table up to date. #}
{% macro write_table(relation, query) -%}
    {%- set keys = model.config.meta.kept_by -%}
    {%- set is_recorded = keys and wordhouse.is_whole_build() -%}
    {% if is_recorded and not flags.FULL_REFRESH and wordhouse.has_kept_rows(relation) %}
        delete from {{ relation }} where rowid in (
            select rowid from {{ relation }}
            anti join ({{ wordhouse.keys_of_model('semi') }}) using ({{ keys }})
        );
        insert into {{ relation }} by name
        from ({{ query }}) semi join ({{ wordhouse.keys_of_model('anti') }}) using ({{ keys }});
        {{ wordhouse.forget_hashes() }}
    {% else %}
        {{ wordhouse.forget_hashes() if keys }}
        create or replace table {{ relation }} as ({{ query }});
        {{ wordhouse.describe(relation) }}
    {% endif %}
    {% if is_recorded %}
        insert into {{ wordhouse.built_hashes() }}
        select '{{ model.name }}', input_hash from {{ ref('int_input_hashes') }}
        where kept_by = '{{ keys }}';
    {% endif %}
{%- endmacro %}


{% macro forget_hashes() -%}
    delete from {{ wordhouse.built_hashes() }} where model = '{{ model.name }}';
{%- endmacro %}


{# With a selection, a model's inputs may be older than the hashes. #}
{% macro is_whole_build() %}
    {{ return(not graph.nodes.values()
        | selectattr('package_name', '==', 'wordhouse')
        | selectattr('resource_type', '==', 'model')
        | rejectattr('unique_id', 'in', selected_resources) | list) }}
{% endmacro %}


{# Each hash covers the release, so a table with a row to keep has the right columns. #}
{% macro has_kept_rows(relation) %}
    {% call statement('kept', fetch_result=true, auto_begin=false) -%}
        select exists ({{ wordhouse.keys_of_model('semi') }}) and exists (
            from duckdb_tables()
            where database_name = '{{ relation.database | replace("'", "''") }}'
                and schema_name = '{{ relation.schema }}'
                and table_name = '{{ relation.identifier }}'
        )
    {%- endcall %}
    {{ return(load_result('kept').data[0][0]) }}
{% endmacro %}
