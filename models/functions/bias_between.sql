{{ config(parameters=[
    'embedding_name', 'focal_words', 'reference_words', 'target_words', 'in_year := null'
]) }}
{% set vectors = local(source('store', 'vectors')) %}
{% set word_counts = local(source('store', 'word_counts')) %}
{% set embeddings = local(ref('stg_embeddings')) %}

with asked as materialized (
    {{ asked_embeddings(embeddings) }}
),

asked_words as materialized (
    {{ typed_words('focal', 'focal_words') }}
    union all
    {{ typed_words('reference', 'reference_words') }}
    union all
    {{ typed_words('target', 'target_words') }}
),

{{ score_asked_words(vectors, word_counts, local(ref('int_baseline_vectors'))) }}

{{ word_scores() }}
