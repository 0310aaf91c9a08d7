with used as (
    select distinct benchmark from {{ ref('int_benchmark_values') }}
),

described as (
    select
        used.benchmark,
        coalesce(built_in.label, replace(used.benchmark, '_', ' ')) as label,
        coalesce(built_in.unit, census.unit) as unit,
        coalesce(built_in.is_census, datasets.kind is distinct from 'benchmark') as is_census,
        coalesce(built_in.has_count_covariate, false) as has_count_covariate,
        coalesce(built_in.source, if(datasets.kind = 'benchmark', 'the study', 'IPUMS USA'))
            as source,
        datasets.control
    from used
    left join {{ ref('built_in_benchmarks') }} as built_in on used.benchmark = built_in.benchmark
    left join {{ ref('stg_datasets') }} as datasets on used.benchmark = datasets.dataset
    left join {{ ref('built_in_benchmarks') }} as census
        on
            datasets.kind is distinct from 'benchmark'
            and census.benchmark = if(ends_with(used.benchmark, '_logit'), 'census_logit', 'census')
),

-- A survey is tested for what it adds to the census: the paper's if the study has it.
default_control as (
    select min(benchmark) as control from used
    where benchmark in ('census', 'census_decennial')
)

select
    described.benchmark,
    described.label,
    described.unit,
    described.is_census,
    described.has_count_covariate,
    if(described.is_census, null, coalesce(described.control, default_control.control))
        as control_benchmark,
    described.source
from described
cross join default_control
