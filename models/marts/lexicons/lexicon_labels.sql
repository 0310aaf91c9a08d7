select lexicon, word, feature, category, value
from {{ ref('stg_lexicon_labels') }}
where is_in_every_file and (category is not null or value is not null)
