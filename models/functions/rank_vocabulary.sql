{{ config(parameters=['embedding_name', 'comparison_name', 'in_year := null']) }}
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
),

{{ look_up_asked_words(vectors, word_counts) }},

{{ asked_centroids() }},

{{ asked_bands(
    local(ref('int_baseline_vectors')), asked_baseline(local(ref('stg_comparisons')))
) }},

-- In single precision, as the vectors are stored: converting millions of them is slow.
axes as materialized (
    select
        embedding_key,
        embedding,
        year,
        load_id,
        counts_load_id,
        min_count,
        frequency_source,
        focal_length,
        reference_length,
        focal_centroid::float[] as focal_floats,
        reference_centroid::float[] as reference_floats,
        {{ empty_group_reason('focal_word_count', 'reference_word_count') }} as reason
    from sides
),

vocabulary as (
    {{ vocabulary('axes', vectors, word_counts) }}
),

similarities as (
    select
        embedding_key,
        embedding,
        year,
        token,
        frequency_place,
        focal_length,
        reference_length,
        list_inner_product(vector, focal_floats)::double / length as focal_similarity,
        list_inner_product(vector, reference_floats)::double / length as reference_similarity,
        reason
    from vocabulary
),

scores as (
    select
        embedding_key,
        embedding,
        year,
        token as word,
        frequency_place,
        {{ relative_norm_distance() }} as relative_norm_distance,
        {{ relative_cosine() }} as relative_cosine,
        reason
    from similarities
)

select
    embedding,
    year,
    word,
    relative_norm_distance,
    relative_cosine,
    reason,
    excess_bias,
    percentile
from ({{ beside_baseline('scores', 'relative_norm_distance', 'banded', 'embedding_key') }})
order by year asc, relative_norm_distance desc, word asc
