-- depends_on: {{ ref('raw_embeddings') }}
select * from {{ ref('raw_study') }}
