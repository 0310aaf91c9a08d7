select word_list, min(position) as position, word, min(stand_in) as stand_in
from {{ ref('int_list_entries') }}
group by word_list, word
