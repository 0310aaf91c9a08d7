select embedding_key, matched_token as token, load_id, file_position as position
from {{ ref('int_list_matches') }}
where is_used
union
select matches.embedding_key, matches.matched_token as token, matches.load_id, matches.position
from {{ ref('int_word_matches') }} as matches
semi join {{ ref('stg_lexicon_labels') }} as labels
    on matches.word = labels.word and labels.is_in_every_file
where matches.status = 'found' and not matches.is_capitalised
