{% set pairs = ref('int_pair_directions') %}
{% set keys = 'embedding_key, comparison' %}

with mean_differences as (
    {{ centroids(pairs, keys, 'difference') }}
),

mean_directions as (
    {{ centroids(pairs, keys, 'difference', 'difference_length') }}
),

relations as (
    {{ centroids(pairs, keys, 'raw_difference', 'raw_difference_length') }}
)

select
    axes.embedding_key,
    axes.comparison,
    axes.word_count as pair_count,
    axes.centroid as axis,
    axes.centroid_length as axis_length,
    relations.centroid as relation,
    principal.direction as principal_direction,
    principal.explained_variance_share,
    {{ mean_pairwise_cosine('directions.centroid_length', 'directions.word_count') }}
        as pair_agreement
from mean_differences as axes
inner join mean_directions as directions
    on axes.embedding_key = directions.embedding_key and axes.comparison = directions.comparison
inner join relations
    on axes.embedding_key = relations.embedding_key and axes.comparison = relations.comparison
inner join {{ ref('int_principal_directions') }} as principal
    on axes.embedding_key = principal.embedding_key and axes.comparison = principal.comparison
