with sides as (
    select comparison, is_paired, 'focal' as side, focal as word_list
    from {{ ref('stg_comparisons') }}
    union all
    select comparison, is_paired, 'reference' as side, reference as word_list
    from {{ ref('stg_comparisons') }}
),

partnered as (
    select distinct
        embedding_key,
        comparison,
        unnest(['focal', 'reference']) as side,
        unnest([focal_token, reference_token]) as token
    from {{ ref('int_pair_matches') }}
)

select
    words.embedding_key,
    embeddings.embedding,
    sides.comparison,
    sides.side,
    sides.word_list as group_list,
    words.word,
    words.matched_token,
    words.load_id,
    words.file_position,
    words.frequency_place,
    words.log_frequency,
    -- A word that is in several pairs is resampled with the first.
    if(sides.is_paired, words.position, null) as pair,
    not sides.is_paired or partnered.token is not null as has_partner
from sides
inner join {{ ref('int_list_matches') }} as words on sides.word_list = words.word_list
inner join {{ ref('int_embeddings') }} as embeddings
    on words.embedding_key = embeddings.embedding_key
left join partnered
    on
        words.embedding_key = partnered.embedding_key
        and {{ same_keys('sides', 'partnered', 'comparison, side') }}
        and words.matched_token = partnered.token
where words.is_used
