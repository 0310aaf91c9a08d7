select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    lists.comparison,
    lists.word_list,
    {{ why_no_score('focal.used_count', 'reference.used_count', 'targets.used_count') }} as reason
from {{ ref('int_embeddings') }} as embeddings
inner join {{ ref('stg_comparison_lists') }} as lists on embeddings.language = lists.language
left join {{ ref('int_word_sets') }} as focal
    on embeddings.embedding_key = focal.embedding_key and lists.focal = focal.word_list
left join {{ ref('int_word_sets') }} as reference
    on embeddings.embedding_key = reference.embedding_key and lists.reference = reference.word_list
left join {{ ref('int_word_sets') }} as targets
    on embeddings.embedding_key = targets.embedding_key and lists.word_list = targets.word_list
