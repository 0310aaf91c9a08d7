-- Which of the trends that the paper's test finds go beyond those of ordinary words?
select embedding, comparison, word_list, from_year, to_year, slope_per_decade, ols_p_value, verdict
from marts.trends
where ols_p_value < 0.05
order by p_value
