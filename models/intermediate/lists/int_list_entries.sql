select word_list, position, word, stand_in from {{ ref('stg_list_entries') }}
union all by name
select word_list, rank as position, word from {{ ref('int_surname_lists') }}
