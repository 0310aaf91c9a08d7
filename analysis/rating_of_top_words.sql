-- Do a group's top words keep their rating, such as valence, while the words themselves change?
select
    tops.embedding,
    tops.comparison,
    tops.word_list,
    tops.group_list,
    tops.year,
    labels.feature,
    count(*) as rated_count,
    avg(labels.value) as mean_rating
from marts.top_words as tops
inner join marts.lexicon_labels as labels on tops.word = labels.word
where labels.value is not null
group by all
order by all
