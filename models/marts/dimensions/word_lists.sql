select
    lists.word_list,
    lists.label,
    lists.language,
    lists.role,
    count(words.word) as word_count,
    lists.source,
    lists.reading
from {{ ref('stg_word_lists') }} as lists
left join {{ ref('int_list_words') }} as words on lists.word_list = words.word_list
group by all
