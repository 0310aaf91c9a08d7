-- Between which years did the picture of a group change most?
select embedding, comparison, word_list, from_year, to_year, pearson_r, holm_p_value
from marts.phase_shifts
where holm_p_value < 0.05
order by holm_p_value
