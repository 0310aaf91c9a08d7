-- Where does this study differ from the printed numbers?
select paper, location, printed_quantity, published, computed, status, note
from marts.replication
where status like '%differs'
order by paper, location, printed_quantity
