with correlations as (
    select
        embedding_key,
        embedding,
        year,
        comparison,
        word_list,
        count(relative_cosine) as word_count,
        corr(relative_norm_distance, relative_cosine order by word) as r
    from {{ ref('word_bias') }}
    group by embedding_key, embedding, year, comparison, word_list
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    word_count,
    if(word_count >= 3 and isfinite(r), r, null) as pearson_r,
    if(pearson_r is null, 'needs three words with different scores', null) as reason,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from correlations
