-- Only the sum of squares is new: the mean cosine is the similarity that int_word_bias has.
with sides as (
    select comparison, unnest([focal, reference]) as group_list from {{ ref('stg_comparisons') }}
),

needed as (
    select distinct bias.embedding_key, bias.word, sides.group_list
    from {{ ref('word_bias') }} as bias
    inner join sides on bias.comparison = sides.comparison
),

members as (
    select words.embedding_key, words.word_list as group_list, vectors.unit_vector
    from (select distinct embedding_key, word_list, word from {{ ref('int_group_words') }}) as words
    inner join {{ ref('int_unit_vectors') }} as vectors
        on words.embedding_key = vectors.embedding_key and words.word = vectors.word
),

targets as materialized (
    select needed.embedding_key, needed.word, needed.group_list, vectors.unit_vector
    from needed
    inner join {{ ref('int_unit_vectors') }} as vectors
        on needed.embedding_key = vectors.embedding_key and needed.word = vectors.word
)

select
    targets.embedding_key,
    targets.word,
    targets.group_list,
    count(*) as member_count,
    {{ exact_avg('pow(list_inner_product(targets.unit_vector, members.unit_vector), 2)') }}
        as mean_square_cosine
from targets
inner join members
    on targets.embedding_key = members.embedding_key and targets.group_list = members.group_list
group by targets.embedding_key, targets.word, targets.group_list
