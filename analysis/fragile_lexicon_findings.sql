-- Which lexicon findings hang on one pair of group words?
select embedding, year, measure, feature, finding, category, left_out, full_value, value
from marts.category_sensitivity
where is_sign_flipped or is_significance_changed
order by embedding, year, measure, feature, finding, category, left_out
