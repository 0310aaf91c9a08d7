{# A join condition on columns of the same names. #}
{% macro same_keys(left, right, keys) -%}
    {% for key in keys.split(', ') -%}
        {{ left }}.{{ key }} = {{ right }}.{{ key }}{{ '' if loop.last else ' and ' }}
    {%- endfor %}
{%- endmacro %}

{# The rows that a Python model nested in `column`, each with the keys of the row that holds it. #}
{% macro nested_rows(relation, column) -%}
    select
        columns('^(embedding_key|embedding|year|comparison|word_list|benchmark|lexicon)$'),
        unnest({{ column }}, max_depth := 2)
    from {{ relation }}
{%- endmacro %}

{# A join condition from looked-up words to int_unit_vectors. #}
{% macro same_token(words, vectors) -%}
    {{ words }}.embedding_key = {{ vectors }}.embedding_key
    and {{ words }}.matched_token = {{ vectors }}.token
{%- endmacro %}

{# The key of `results`. A row that is not of one year has the key of the whole series. #}
{% macro result_key(embedding, year, comparison, word_list) -%}
    md5(to_json([{{ embedding }}, ({{ year }})::varchar, {{ comparison }}, {{ word_list }}]))[:16]
{%- endmacro %}
