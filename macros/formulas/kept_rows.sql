{#
A large table with `kept_by` in its meta keeps the rows of each key whose hash in int_input_hashes it
was already built from. `wordhouse_table` computes the other keys, and records the hashes.
#}

{% macro built_hashes() -%}
    {{ ref('int_input_hashes') | replace('int_input_hashes', 'built_hashes') }}
{%- endmacro %}

{# The model's keys that are to be computed ('anti'), or that are kept ('semi'). #}
{% macro keys_of_model(join) -%}
    select wanted.* from {{ ref('int_input_hashes') }} as wanted
    {{ join }} join {{ built_hashes() }} as built
        on wanted.input_hash = built.input_hash and built.model = '{{ model.name }}'
    where wanted.kept_by = '{{ model.config.meta.kept_by }}'
{%- endmacro %}

{# The rows of `relation` that bear on a key to be computed. It only saves time. #}
{% macro changed(relation, keys) -%}
    {%- if model is defined and model.resource_type == 'model' -%}
        (select * from {{ relation }} semi join ({{ keys_of_model('anti') }}) using ({{ keys }}))
    {%- else -%}
        {{ relation }}
    {%- endif -%}
{%- endmacro %}
