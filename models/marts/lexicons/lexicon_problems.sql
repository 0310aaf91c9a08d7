-- depends_on: {{ ref('raw_embeddings') }}
select dataset, source_row, word, problem
from {{ ref('raw_lexicon_labels') }}
where problem is not null
