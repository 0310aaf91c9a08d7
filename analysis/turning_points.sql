-- Between which years did the picture of a group change most, and was that special to the list?
select embedding, comparison, word_list, from_year, to_year, pearson_r, step_p_value, verdict
from marts.phase_shifts
where step_p_value < 0.001
order by p_value
