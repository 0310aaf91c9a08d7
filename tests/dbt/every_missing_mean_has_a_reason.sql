select embedding_key, comparison, word_list
from {{ ref('list_bias') }}
where reason is null and (mean_bias is null or not mean_bias between ci_low and ci_high)
