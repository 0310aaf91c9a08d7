with sets as (
    select sets.group_set, sets.group_list, sets.word_lists, lists.language
    from {{ ref('stg_group_sets') }} as sets
    inner join {{ ref('stg_word_lists') }} as lists on sets.group_list = lists.word_list
),

groups as materialized (
    select
        embeddings.embedding_key,
        sets.*,
        centroids.centroid,
        centroids.centroid_length
    from sets
    inner join {{ ref('int_embeddings') }} as embeddings on sets.language = embeddings.language
    left join {{ ref('int_centroids') }} as centroids
        on
            embeddings.embedding_key = centroids.embedding_key
            and sets.group_list = centroids.word_list
),

similarities as (
    select
        groups.* exclude (word_lists, language, centroid),
        words.word_list,
        words.word,
        words.frequency_place,
        list_inner_product(vectors.unit_vector, groups.centroid) as similarity
    from {{ ref('int_list_matches') }} as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on {{ same_token('words', 'vectors') }}
    inner join groups on words.embedding_key = groups.embedding_key
    where words.is_used and list_contains(groups.word_lists, words.word_list)
    union all by name
    select
        groups.* exclude (word_lists, language, centroid),
        words.word,
        words.number,
        words.frequency_place,
        list_inner_product(words.vector::double[], groups.centroid) / words.length as similarity
    from {{ ref('int_baseline_vectors') }} as words
    inner join groups on words.embedding_key = groups.embedding_key
    where words.baseline = ''
),

distances as (
    select *, {{ centroid_distance('similarity', 'centroid_length') }} as distance from similarities
)

-- The mean distance to the other groups, minus the distance to this one. The sum is of whole
-- numbers, so that it does not depend on the order of the rows.
select
    embedding_key,
    group_set,
    word_list,
    group_list,
    word,
    number,
    frequency_place,
    if(
        count(distance) over all_groups = count(*) over all_groups,
        (sum((distance * pow(2, 50))::bigint) over all_groups / pow(2, 50) - distance)
        / (count(*) over all_groups - 1) - distance,
        null
    ) as score
from distances
window all_groups as (partition by embedding_key, group_set, word_list, word)
