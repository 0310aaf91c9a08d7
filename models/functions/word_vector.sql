{{ config(parameters=['embedding_name', 'target_word', 'in_year := null']) }}
{% set vectors = local(source('store', 'vectors')) %}
{% set word_counts = local(source('store', 'word_counts')) %}
{% set embeddings = local(ref('stg_embeddings')) %}

with asked as materialized (
    {{ asked_embeddings(embeddings) }}
),

asked_words as (
    {{ typed_words('target', '[target_word]') }}
),

{{ look_up_asked_words(vectors, word_counts) }}

select
    asked.embedding,
    asked.year,
    looked_up.word,
    looked_up.status,
    looked_up.matched_token,
    looked_up.length,
    looked_up.vector
from asked
inner join looked_up on asked.embedding_key = looked_up.embedding_key
order by asked.year
