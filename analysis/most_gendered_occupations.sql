-- Which occupations lean furthest toward women, and which toward men?
select embedding, year, group_list, rank, word, relative_norm_distance
from marts.top_words
where comparison = 'women_vs_men' and word_list = 'occupations'
order by embedding, year, group_list, rank
