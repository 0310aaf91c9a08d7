-- Which associations pass every check?
select embedding, year, comparison, word_list, closer_to, mean_bias, frequency_source
from marts.robustness
where is_distinct_after_holm and is_sign_stable and is_beyond_frequency_null is not false
order by abs(mean_bias) desc
