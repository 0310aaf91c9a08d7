with fits as (
    {{ nested_rows(ref('int_benchmark_statistics'), 'fits') }}
),

points as (
    select
        embedding_key,
        embedding,
        year,
        comparison,
        word_list,
        benchmark,
        model,
        unnest(residuals) as point
    from fits
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    model,
    point.word_year,
    point.word,
    point.benchmark_value,
    point.bias,
    point.fitted,
    point.fitted_ci_low,
    point.fitted_ci_high,
    point.bias - point.fitted as residual,
    row_number() over (fit order by residual desc, point.word asc, point.word_year asc)
        as focal_rank,
    row_number() over (fit order by residual, point.word, point.word_year) as reference_rank,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from points
window fit as (partition by embedding, year, comparison, word_list, benchmark, model)
