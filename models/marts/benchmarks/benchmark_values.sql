select
    benchmark,
    comparison,
    year,
    word,
    value
from {{ ref('int_benchmark_values') }}
