select
    benchmark,
    label,
    unit,
    is_census,
    has_count_covariate,
    control_benchmark,
    source
from {{ ref('int_benchmarks') }}
