-- Which group words are left out of the results, and why?
select coverage.embedding, coverage.year, coverage.word_list, coverage.word, coverage.status
from marts.word_coverage as coverage
inner join marts.word_lists as lists on coverage.word_list = lists.word_list
where lists.role = 'group' and coverage.status != 'found'
order by coverage.embedding, coverage.year, coverage.word_list, coverage.position
