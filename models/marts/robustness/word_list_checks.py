from wordhouse.stats.word_list_checks import leave_one_out
from wordhouse.warehouse.models import Dbt, Result, Session
from wordhouse.warehouse.scores import read_series


def model(dbt: Dbt, session: Session) -> Result:
    all_series = read_series(
        dbt.ref("int_list_scores"), dbt.ref("int_group_words"), dbt.ref("int_unit_vectors")
    )
    return [key | row for key, series in all_series for row in leave_one_out(series)]
