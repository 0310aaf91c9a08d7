{#
After a whole `dbt build` in which nothing failed, hands every model that has `meta: {publish: true}`
to the plugin. Whole means every model, seed and test of this package, and every published model.
#}
{% macro publish(results) %}
    {% if not (execute and wordhouse.has_plugin() and wordhouse.is_full_build()) %}
        {{ return('') }}
    {% endif %}
    {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn', 'no-op'])
        | map(attribute='node.unique_id') | list %}
    {% set marts, missing = [], [] %}
    {% for node in graph.nodes.values() if node.config.materialized != 'ephemeral' %}
        {% set is_mart = node.resource_type == 'model' and node.config.meta.get('publish') %}
        {% if is_mart %}
            {% do marts.append({'schema': node.schema, 'name': node.alias}) %}
        {% endif %}
        {% set is_needed = is_mart
            or (node.package_name == 'wordhouse' and node.resource_type in ('model', 'seed'))
            or (node.resource_type == 'test' and wordhouse.guards_a_mart(node)) %}
        {% if is_needed and node.unique_id not in passed %}
            {% do missing.append(node.unique_id) %}
        {% endif %}
    {% endfor %}
    {% if not missing and passed | length == results | length %}
        {% do adapter.store_relation('wordhouse', none, [], '', '', marts) %}
    {% endif %}
{% endmacro %}


{% macro has_plugin() %}
    {% set plugins = adapter.config.credentials.plugins or [] %}
    {{ return('wordhouse' in plugins | map(attribute='alias') | list) }}
{% endmacro %}


{% macro is_full_build() %}
    {% set is_sampled = invocation_args_dict.get('empty') or invocation_args_dict.get('sample') %}
    {{ return(flags.WHICH == 'build' and not is_sampled) }}
{% endmacro %}


{% macro guards_a_mart(test) %}
    {% for parent in test.depends_on.nodes if parent in graph.nodes %}
        {% if graph.nodes[parent].config.meta.get('publish') %}{{ return(true) }}{% endif %}
    {% endfor %}
    {{ return(test.package_name == 'wordhouse') }}
{% endmacro %}
