with spans as (
    select embedding_key, embedding, year, comparison, word_list from {{ ref('int_list_results') }}
    union by name
    select results.embedding, results.comparison, results.word_list
    from {{ ref('int_list_results') }} as results
    semi join {{ ref('int_embeddings') }} as embeddings
        on results.embedding_key = embeddings.embedding_key and embeddings.is_series
)

select
    {{ result_key('spans.embedding', 'spans.year', 'spans.comparison', 'spans.word_list') }}
        as result_key,
    spans.embedding_key,
    spans.embedding,
    spans.year,
    spans.comparison,
    spans.word_list,
    concat(lists.label, ', ', comparisons.label, ': ', spans.embedding, ' ' || spans.year) as label
from spans
inner join {{ ref('comparisons') }} as comparisons on spans.comparison = comparisons.comparison
inner join {{ ref('word_lists') }} as lists on spans.word_list = lists.word_list
