{{ config(meta={'kept_by': 'embedding_key, comparison, word_list'}) }}

with results as (
    {{ nested_rows(changed(ref('int_list_statistics'), 'comparison, word_list'), 'influences') }}
)

select
    results.embedding_key,
    results.embedding,
    embeddings.year,
    results.comparison,
    results.word_list,
    results.role,
    unnest(results.words) as word,
    unnest(results.means) as mean_bias_without_it,
    unnest(results.excesses) as excess_bias_without_it,
    {{ result_key(
        'results.embedding', 'embeddings.year', 'results.comparison', 'results.word_list'
    ) }} as result_key
from results
inner join {{ ref('embeddings') }} as embeddings on results.embedding_key = embeddings.embedding_key
