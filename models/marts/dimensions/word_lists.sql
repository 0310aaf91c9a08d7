with readings as (
    select distinct word_list, reading from {{ ref('raw_word_lists') }}
)

select
    lists.word_list,
    lists.label,
    lists.language,
    lists.role,
    count(words.word) as word_count,
    lists.source,
    readings.reading
from {{ ref('int_word_lists') }} as lists
left join {{ ref('int_list_words') }} as words on lists.word_list = words.word_list
left join readings on lists.word_list = readings.word_list
group by all
