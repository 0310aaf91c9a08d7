-- How do the embeddings compare on the tests that they cover well?
select test, embedding, year, effect_size, ci_low, ci_high, p_value, verdict
from marts.weat_results
where coverage_share >= 0.9
order by test, embedding, year
