select
    embeddings.embedding,
    embeddings.year,
    lists.comparison,
    lists.word_list,
    targets.label,
    targets.listed_count,
    {{ footing(['focal', 'reference', 'targets'], counted=['focal', 'reference']) }}
from {{ ref('stg_comparison_lists') }} as lists
inner join {{ ref('int_word_sets') }} as targets on lists.word_list = targets.word_list
inner join {{ ref('int_embeddings') }} as embeddings
    on targets.embedding_key = embeddings.embedding_key
inner join {{ ref('int_word_sets') }} as focal
    on targets.embedding_key = focal.embedding_key and lists.focal = focal.word_list
inner join {{ ref('int_word_sets') }} as reference
    on targets.embedding_key = reference.embedding_key and lists.reference = reference.word_list
