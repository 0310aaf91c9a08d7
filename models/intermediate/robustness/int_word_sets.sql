with words as (
    select
        embedding_key,
        word_list,
        count(*) filter (where is_used or status != 'found') as listed_count,
        count(*) filter (where is_used) as used_count,
        coalesce(list(matched_token order by matched_token) filter (where is_used), []) as tokens
    from {{ ref('int_list_matches') }}
    group by embedding_key, word_list
)

select words.*, lists.label
from words
inner join {{ ref('stg_word_lists') }} as lists on words.word_list = lists.word_list
