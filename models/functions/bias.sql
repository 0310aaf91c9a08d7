{{ config(parameters=['embedding_name', 'comparison_name', 'target_words', 'in_year := null']) }}
{% set vectors = local(source('store', 'vectors')) %}
{% set word_counts = local(source('store', 'word_counts')) %}
{% set embeddings = local(ref('stg_embeddings')) %}

with asked as materialized (
    {{ asked_embeddings(embeddings) }}
),

asked_words as materialized (
    {{ asked_groups(
        local(ref('stg_comparisons')), local(ref('int_list_spellings')), embeddings
    ) }}
    union all
    {{ typed_words('target', 'target_words') }}
),

{{ score_asked_words(
    vectors, word_counts, local(ref('int_baseline_vectors')),
    asked_baseline(local(ref('stg_comparisons')))
) }}

{{ word_scores() }}
