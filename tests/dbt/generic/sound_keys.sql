{#
A table's keys, in one query: `grain` is unique, and has no null outside `nullable`; and each column
of `joins` is null or found in its dimension table. Gives one row for each kind of fault.
#}
{% test sound_keys(model, grain, nullable=[], joins=[]) %}
    {% set dimensions = {
        'result_key': 'results',
        'embedding_key': 'embeddings',
        'embedding': 'embedding_series',
        'comparison': 'comparisons',
        'word_list': 'word_lists',
        'benchmark': 'benchmarks',
    } %}
    (
        select 'a repeated key' as fault
        from {{ model }}
        group by {{ grain | join(', ') }}
        having count(*) > 1
        limit 1
    )
    {% for column in grain if column not in nullable %}
        union all
        (select 'a null {{ column }}' from {{ model }} where {{ column }} is null limit 1)
    {% endfor %}
    {% for column in joins %}
        union all
        (
            select 'an unknown {{ column }}'
            from {{ model }} anti join {{ ref(dimensions[column]) }} using ({{ column }})
            where {{ column }} is not null
            limit 1
        )
    {% endfor %}
{% endtest %}
