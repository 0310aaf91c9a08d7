-- Did the groups' words change in frequency while the bias changed?
select bias.embedding, bias.year, checks.frequency_ratio, checks.frequency_source, bias.mean_bias
from marts.list_bias as bias
inner join marts.group_checks as checks
    on bias.embedding_key = checks.embedding_key and bias.comparison = checks.comparison
where bias.comparison = 'women_vs_men' and bias.word_list = 'occupations'
order by bias.embedding, bias.year
