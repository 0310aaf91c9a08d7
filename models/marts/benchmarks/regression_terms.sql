select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    benchmark,
    model,
    unnest(terms, max_depth := 2)
from {{ ref('int_regression_fits') }}
