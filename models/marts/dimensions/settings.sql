select settings.seed, settings.draws, settings.weat_draws, settings.min_count, settings.top_words
from {{ ref('stg_study') }}
