-- Does occupational bias follow who actually does the work?
select embedding, year, comparison, benchmark, benchmark_year, observation_count, r_squared, p_value
from marts.regressions
where word_list = 'occupations' and model = 'simple' and benchmark like 'census%'
order by embedding, comparison, benchmark, year
