-- Which lists lean toward a group more than ordinary words do, and pass every check?
select embedding, year, comparison, word_list, closer_to, excess_bias, effect_size
from marts.robustness
where verdict = 'associated'
order by abs(effect_size) desc
