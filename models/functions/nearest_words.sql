{{ config(parameters=['embedding_name', 'target_word', 'top := 10', 'in_year := null']) }}
{% set vectors = local(source('store', 'vectors')) %}
{% set word_counts = local(source('store', 'word_counts')) %}
{% set embeddings = local(ref('stg_embeddings')) %}

with asked as materialized (
    {{ asked_embeddings(embeddings) }}
),

asked_words as (
    {{ typed_words('target', '[target_word]') }}
),

{{ look_up_asked_words(vectors, word_counts) }},

origins as materialized (
    select
        asked.embedding_key,
        asked.embedding,
        asked.year,
        asked.counts_load_id,
        asked.min_count,
        asked.frequency_source,
        looked_up.word,
        looked_up.status,
        looked_up.matched_token,
        looked_up.vector as origin,
        looked_up.length as origin_length,
        case when looked_up.status = 'found' then asked.load_id end as load_id
    from asked
    inner join looked_up on asked.embedding_key = looked_up.embedding_key
),

vocabulary as (
    {{ vocabulary('origins', vectors, word_counts) }}
),

cosines as (
    select
        embedding_key,
        token as neighbour,
        list_inner_product(vector, origin) / (length * origin_length) as cosine
    from vocabulary
    where token != matched_token
),

nearest as (
    select
        embedding_key,
        neighbour,
        cosine,
        row_number() over (partition by embedding_key order by cosine desc) as rank
    from cosines
    qualify rank <= top
)

select
    origins.embedding,
    origins.year,
    origins.word,
    origins.status,
    nearest.rank,
    nearest.neighbour,
    nearest.cosine
from origins
left join nearest on origins.embedding_key = nearest.embedding_key
order by origins.year, nearest.rank
