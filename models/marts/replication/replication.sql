with computed_findings as (
    {{ computed_findings() }}
),

statistics as (
    select
        published.paper,
        published.reference as location,
        published.statistic as printed_quantity,
        published.role,
        published.datasets as needed_datasets,
        published.published,
        published.tolerance,
        findings.value as computed,
        published.note
    from {{ ref('published_statistics') }} as published
    inner join {{ ref('int_stand_ins') }} as stand_ins on published.role = stand_ins.role
    left join computed_findings as findings
        on
            stand_ins.embedding = findings.embedding
            and published.mart = findings.mart
            and published.quantity = findings.quantity
            and published.comparison is not distinct from findings.comparison
            and published.subject is not distinct from findings.subject
            and published.detail is not distinct from findings.detail
            and {{ is_published_year('published', 'findings', 'stand_ins') }}
    union all by name
    select
        paper,
        location,
        printed_quantity,
        role,
        needed_datasets,
        count(*)::double as published,
        0 as tolerance,
        count_if(computed_word = published_word)::double as computed
    from {{ ref('replication_top_words') }}
    group by paper, location, printed_quantity, role, needed_datasets
),

present as (
    select coalesce(list(kind), []) as kinds from {{ ref('stg_datasets') }}
),

judged as (
    select
        statistics.*,
        stand_ins.embedding,
        stand_ins.is_stand_in,
        nullif(concat_ws(
            '; ',
            if(
                stand_ins.embedding is null,
                'an embedding with stands_for: ' || stand_ins.role
                || ' (' || stand_ins.description || ')',
                null
            ),
            'the dataset ' || nullif(array_to_string(list_filter(
                string_split(statistics.needed_datasets, ','),
                lambda kind: not list_contains(present.kinds, kind)
            ), ' and '), '')
        ), '') as absent,
        -- The tolerance is half a unit in the last printed place.
        abs(statistics.computed - statistics.published) <= statistics.tolerance as is_agreeing
    from statistics
    inner join {{ ref('int_stand_ins') }} as stand_ins on statistics.role = stand_ins.role
    cross join present
)

select
    paper,
    location,
    printed_quantity,
    published,
    if(absent is null, computed, null) as computed,
    case
        when absent is not null or judged.computed is null then 'missing_input'
        when is_stand_in then if(is_agreeing, 'stand_in_agrees', 'stand_in_differs')
        else if(is_agreeing, 'reproduced', 'differs')
    end as status,
    coalesce(
        absent,
        if(judged.computed is null, 'the years, words or counts for it in ' || embedding, null)
    ) as missing_input,
    embedding,
    note
from judged
