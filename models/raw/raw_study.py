import json

from wordhouse.adapters.relations import names_in, rows_of
from wordhouse.freshness import stamp_of
from wordhouse.paths import STUDY_FILE
from wordhouse.project.models import Dbt, Result, Session
from wordhouse.store.loads import prepare_store
from wordhouse.study.read import read_study
from wordhouse.study.references import BuiltIns, resolve
from wordhouse.study.schema import Comparison


def model(dbt: Dbt, session: Session) -> Result:
    comparisons = dbt.ref("built_in_comparisons").select(
        "comparison as name, focal, reference, language, is_paired as paired"
    )
    languages = dbt.ref("built_in_word_lists").select("word_list, language")
    built_in = BuiltIns(
        list_languages=dict(languages.fetchall()),
        comparisons=[Comparison(**row) for row in rows_of(comparisons)],
        group_sets=names_in(dbt.ref("built_in_group_sets"), "group_set"),
        weat_tests=names_in(dbt.ref("built_in_weat_tests"), "test"),
        benchmarks=names_in(dbt.ref("built_in_benchmarks"), "benchmark"),
        paper_embeddings=names_in(dbt.ref("paper_embeddings"), "role"),
    )
    stamp = json.dumps(stamp_of(STUDY_FILE))
    study = resolve(read_study(STUDY_FILE), built_in)
    prepare_store(session)
    datasets = [d.model_dump() | {"comparisons": list(d.value_columns)} for d in study.datasets]
    return [
        study.model_dump()
        | {"document": study.model_dump_json(), "stamp": stamp, "datasets": datasets}
    ]
