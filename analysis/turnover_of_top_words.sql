-- How many of a group's top traits carry over from one year to the next?
select embedding, comparison, group_list, year, avg(is_carried_over::integer) as carried_over_share
from marts.top_words
where word_list = 'traits' and is_carried_over is not null
group by embedding, comparison, group_list, year
order by embedding, comparison, group_list, year
