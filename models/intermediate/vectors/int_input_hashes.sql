{{ config(post_hook={
    'sql': "create table if not exists {{ this | replace('int_input_hashes', 'built_hashes') }}
        (model varchar, input_hash uhugeint)",
    'transaction': false,
}) }}

-- A hash covers every year of its embedding, because a year's results depend on the others.
with embeddings as (
    select years.embedding, sum(hash(years)) as own_hash
    from {{ ref('stg_embeddings') }} as years
    group by years.embedding
),

baselines as (
    select years.embedding, sum(hash(words)) as own_hash
    from {{ ref('int_baseline_words') }} as words
    inner join {{ ref('stg_embeddings') }} as years on words.embedding_key = years.embedding_key
    group by years.embedding
),

lists as (
    select years.embedding, words.word_list, sum(hash(words)) as own_hash
    from {{ ref('int_list_matches') }} as words
    inner join {{ ref('stg_embeddings') }} as years on words.embedding_key = years.embedding_key
    group by years.embedding, words.word_list
),

pairs as (
    select words.comparison, sum(hash(words)) as own_hash
    from {{ ref('int_pairs') }} as words
    group by words.comparison
),

comparisons as (
    select
        embeddings.embedding,
        definitions.comparison,
        concat_ws(' ', definitions, pairs.own_hash, focal.own_hash, '/', reference.own_hash)
            as own_hash
    from embeddings
    cross join {{ ref('stg_comparisons') }} as definitions
    left join pairs on definitions.comparison = pairs.comparison
    left join lists as focal
        on embeddings.embedding = focal.embedding and definitions.focal = focal.word_list
    left join lists as reference
        on
            embeddings.embedding = reference.embedding
            and definitions.reference = reference.word_list
),

keys as (
    select
        embeddings.embedding,
        sum(hash(comparisons.own_hash)) as own_hash,
        'embedding_key' as kept_by
    from embeddings
    left join comparisons on embeddings.embedding = comparisons.embedding
    group by embeddings.embedding
    union all by name
    select *, 'embedding_key, word_list' as kept_by from lists
    union all by name
    select *, 'embedding_key, comparison' as kept_by from comparisons
    union all by name
    select
        comparisons.embedding,
        comparisons.comparison,
        scored.word_list,
        concat_ws(' ', comparisons.own_hash, '/', lists.own_hash) as own_hash,
        'embedding_key, comparison, word_list' as kept_by
    from comparisons
    inner join {{ ref('stg_comparison_lists') }} as scored
        on comparisons.comparison = scored.comparison
    left join lists
        on comparisons.embedding = lists.embedding and scored.word_list = lists.word_list
),

shared as materialized (
    select
        years.embedding,
        years.embedding_key,
        md5(concat_ws(
            ' ', years.embedding_key, embeddings.own_hash, baselines.own_hash, settings,
            study.release
        )) as own_hash
    from {{ ref('stg_embeddings') }} as years
    inner join embeddings on years.embedding = embeddings.embedding
    left join baselines on years.embedding = baselines.embedding
    cross join {{ ref('stg_settings') }} as settings  -- noqa: AL05
    cross join {{ ref('raw_study') }} as study
)

select
    keys.kept_by,
    shared.embedding_key,
    keys.comparison,
    keys.word_list,
    md5_number(concat(shared.own_hash, keys)) as input_hash
from keys
inner join shared on keys.embedding = shared.embedding
union all by name
select
    'embedding_key, token' as kept_by,
    tokens.embedding_key,
    tokens.token,
    md5_number(concat(shared.own_hash, ' ', tokens.token)) as input_hash
from {{ ref('int_used_tokens') }} as tokens
inner join shared on tokens.embedding_key = shared.embedding_key
