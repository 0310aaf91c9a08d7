-- Which occupations are more stereotyped than their workforce would suggest?
select embedding, year, word, benchmark_value, bias, residual
from marts.regression_residuals
where
    word_list = 'occupations'
    and benchmark = 'census_decennial'
    and model = 'simple'
    and least(focal_rank, reference_rank) <= 5
order by embedding asc, year asc, residual desc
