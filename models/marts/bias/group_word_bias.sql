with set_lists as (
    select sets.group_set, sets.group_list, lists.word_list
    from {{ ref('stg_group_sets') }} as sets
    inner join {{ ref('word_lists') }} as groups on sets.group_list = groups.word_list
    inner join {{ ref('word_lists') }} as lists on groups.language = lists.language
    where coalesce(list_contains(sets.word_lists, lists.word_list), lists.role = 'target')
),

distances as (
    select
        words.embedding_key,
        words.embedding,
        words.year,
        set_lists.group_set,
        set_lists.word_list,
        set_lists.group_list,
        words.word,
        {{ centroid_distance(
            'list_inner_product(vectors.unit_vector, centroids.centroid)',
            'centroids.centroid_length'
        ) }} as distance
    from set_lists
    inner join {{ ref('word_coverage') }} as words on set_lists.word_list = words.word_list
    inner join {{ ref('int_unit_vectors') }} as vectors
        on words.embedding_key = vectors.embedding_key and words.word = vectors.word
    left join {{ ref('int_centroids') }} as centroids
        on
            words.embedding_key = centroids.embedding_key
            and set_lists.group_list = centroids.word_list
    where words.is_used
),

-- The mean distance to the other groups, minus the distance to this one.
scores as (
    select
        *,
        count(distance) over all_groups = count(*) over all_groups as is_complete,
        (list_sum(list_sort(list(distance) over all_groups)) - distance)
        / (count(*) over all_groups - 1) - distance as score
    from distances
    window all_groups as (partition by embedding_key, group_set, word_list, word)
)

select
    embedding_key,
    embedding,
    year,
    group_set,
    word_list,
    group_list,
    word,
    if(is_complete, score, null) as relative_norm_distance,
    if(is_complete, row_number() over (
        partition by embedding_key, group_set, word_list, group_list order by score desc, word asc
    ), null) as rank,
    if(is_complete, null, 'no word of one of the groups has a vector') as reason
from scores
