"""The published copy, as BI tools meet it."""

import shutil
import sys

import duckdb
import pyarrow.parquet as pq
import sqlalchemy

from support import ROOT, Study, need, run

_PLAIN_TYPES = {"VARCHAR", "INTEGER", "BIGINT", "DOUBLE", "BOOLEAN"}
_DIMENSIONS = {
    "result_key": "results",
    "embedding_key": "embeddings",
    "embedding": "embedding_series",
    "comparison": "comparisons",
    "word_list": "word_lists",
    "benchmark": "benchmarks",
}


def copy_of(study):
    return duckdb.connect(study.folder / "published" / "marts.duckdb", read_only=True)


def columns_of(copy):
    query = """select table_name, column_name, data_type, comment
        from duckdb_columns() where not internal"""
    return copy.sql(query).fetchall()


def test_every_mart_is_published_whole(study):
    with copy_of(study) as copy:
        for mart, rows in study.snapshot().items():
            assert copy.sql(f"from marts.{mart} order by all").fetchall() == rows
            parquet = study.folder / "published" / "parquet" / f"{mart}.parquet"
            assert pq.read_metadata(parquet).num_rows == len(rows)


def test_every_table_and_column_is_plain_and_described(study):
    with copy_of(study) as copy:
        assert not [row for row in columns_of(copy) if row[2] not in _PLAIN_TYPES or not row[3]]
        for (comment,) in copy.sql("select comment from duckdb_tables()").fetchall():
            assert comment.startswith("One row")


def test_no_number_is_nan_and_every_key_joins(study):
    with copy_of(study) as copy:
        for table, column, kind, _ in columns_of(copy):
            if kind == "DOUBLE":
                assert not copy.sql(f'from {table} where not isfinite("{column}")').fetchall()
            if column in _DIMENSIONS:
                orphans = f"from {table} anti join {_DIMENSIONS[column]} as d using ({column})"
                assert not copy.sql(f"{orphans} where {column} is not null").fetchall(), table


def test_every_regression_has_a_row_of_results_pooled_ones_too(study):
    joined = "from regressions inner join results using (result_key, embedding, comparison)"
    assert study.rows(f"select count(*) {joined}") == study.rows("select count(*) from regressions")
    assert study.rows(f"{joined} where model = 'pooled'")


def test_dbts_key_tests_guard_the_data(copy):
    with duckdb.connect(copy.folder / "warehouse.duckdb") as warehouse:
        warehouse.execute("""
            insert into marts.top_words from marts.top_words limit 1;
            update marts.trends set from_year = null where to_year = 2002;
            update marts.word_coverage set word_list = 'unknown' where word_list = 'west'
        """)
    done = copy.wordhouse("build", "--select", "test_type:generic", check=False)
    assert len(done.stderr.split("the check sound_keys_")) == 4
    for mart in ("top_words", "trends", "word_coverage"):
        assert f"sound_keys_{mart}" in done.stderr


def test_a_renamed_copy_opens_through_sqlalchemy(study, tmp_path):
    moved = shutil.copy(study.folder / "published" / "marts.duckdb", tmp_path / "elsewhere.db")
    engine = sqlalchemy.create_engine(f"duckdb:///{moved}", connect_args={"read_only": True})
    with engine.connect() as connection:
        tables = sqlalchemy.inspect(connection).get_table_names()
        assert sorted(tables) == sorted(study.marts())
        for table in tables:
            rows = connection.execute(sqlalchemy.text(f"select * from {table}")).fetchall()
            assert [len(rows)] == study.column(f"select count(*) from marts.{table}")


_IN_OLD_DUCKDB = """
import duckdb
assert duckdb.__version__.startswith("1.1.")
for file in ("copy.db", "renamed.duckdb"):
    old = duckdb.connect(file, read_only=True)
    tables = old.sql("select schema_name || '.' || table_name from duckdb_tables()").fetchall()
    print(sum(len(old.sql(f"from {name}").fetchall()) >= 0 for (name,) in tables))
for call in (
    "relative_norm_distance from bias('by_hand', 'compass', ['nurse'])",
    "relative_norm_distance from bias_between('by_hand', ['up', 'right'], ['left'], ['nurse'])",
    "relative_norm_distance from rank_vocabulary('by_hand', 'compass') where word = 'nurse'",
    "cosine from nearest_words('by_hand', 'nurse', top := 1)",
    "length from word_vector('by_hand', 'nurse')",
):
    print(round(old.sql("select " + call).fetchall()[0][0], 4))
"""


def test_duckdb_1_1_reads_both_files_and_runs_the_functions(study, tmp_path):
    old = ROOT / ".venv" / "duckdb-1.1"
    need(old.is_dir(), "DuckDB 1.1, which `make test` installs")
    shutil.copy(study.folder / "published" / "marts.duckdb", tmp_path / "copy.db")
    shutil.copy(study.folder / "warehouse.duckdb", tmp_path / "renamed.duckdb")
    script = f"import sys; sys.path.insert(0, {str(old)!r})\n{_IN_OLD_DUCKDB}"
    published, everything, *values = run(sys.executable, "-c", script, cwd=tmp_path).stdout.split()
    assert int(everything) > int(published) == len(study.marts())
    assert values == ["1.4726", "1.4726", "1.4726", "0.96", "5.0"]


def test_the_summary_shows_a_studys_own_benchmark_beside_the_census(study, tmp_path):
    shutil.copytree(study.folder / "published", tmp_path / "published")
    with duckdb.connect(tmp_path / "published" / "marts.duckdb") as marts:
        marts.execute(
            "insert into regressions select * replace ('census_decennial' as benchmark) "
            "from regressions where benchmark = 'poll'"
        )
    rows = [line.split() for line in Study(tmp_path).wordhouse("summary").stdout.splitlines()]
    shown = {row[3] for row in rows if row[:3] == ["yearly", "cats_vs_dogs", "poll"]}
    assert shown == {"poll", "census_decennial"}
