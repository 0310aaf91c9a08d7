-- Where does this study differ from the printed numbers?
select paper, reference, statistic, published, computed, status, note
from marts.replication
where status like '%differs'
order by paper, reference, statistic
