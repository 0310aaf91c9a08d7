-- Unit vectors and centroids lie within the unit ball. NaN sorts above every number.
select embedding_key, comparison, word_list, word
from {{ ref('word_bias') }}
where greatest(abs(relative_norm_distance), abs(relative_cosine)) > 2.000001
