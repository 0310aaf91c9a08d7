{#
For each key of `relation`, the mean of its vectors after each is divided by `length`. The mean is
not rescaled. Gives the keys, centroid, centroid_length and word_count.
#}
{% macro centroids(relation, keys, vector='unit_vector', length='1') -%}
    select {{ keys }}, centroid, {{ vector_length('centroid') }} as centroid_length, word_count
    from (
        select {{ keys }}, list(mean order by dimension) as centroid, max(word_count) as word_count
        from (
            select {{ keys }}, dimension, {{ exact_avg('element / divisor') }} as mean,
                count(*) as word_count
            from (
                select {{ keys }}, {{ length }} as divisor, unnest({{ vector }}) as element,
                    unnest(range(len({{ vector }}))) as dimension
                from {{ relation }}
            )
            group by {{ keys }}, dimension
        )
        group by {{ keys }}
    )
{%- endmacro %}
