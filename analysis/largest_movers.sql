-- Which traits moved furthest between women and men?
select embedding, word, from_year, to_year, first_rank, last_rank, excess_change
from marts.word_movers
where comparison = 'women_vs_men' and word_list = 'traits' and mover_rank <= 10
order by embedding, mover_rank
