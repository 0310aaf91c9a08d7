"""Keeps the rows of a costly Python model whose inputs have not changed.

Each key's rows are stored with a hash of the code, and of every row of every input that bears on
that key. A row is kept only while that hash is the same, so none can go stale.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from wordhouse.release import release
from wordhouse.stats.types import Row

Narrow = Callable[[DuckDBPyRelation], DuckDBPyRelation]


@dataclass(frozen=True)
class Reusable:
    keys: Sequence[str]
    # The first has every key. An input bears on the keys that agree with it in the columns it has.
    # Vectors are not among them: the rows of `embeddings` say which they are.
    inputs: Sequence[DuckDBPyRelation]
    embeddings: DuckDBPyRelation
    # It is given a function that narrows an input to the keys that must be computed.
    compute: Callable[[Narrow], Iterable[Row]]

    def changed_rows(self, session: DuckDBPyConnection, table: str) -> Iterable[Row]:
        """Leaves the hash of every key in the temporary table `wanted`."""
        hashes = (
            f"(select sum(hash(input)) from ({self._sql(rows)}) as input where {self._match(rows)})"
            for rows in [*self.inputs, self.embeddings]
        )
        session.execute(f"""
            create or replace temporary table wanted as
            select *, md5('{release()}' || [{", ".join(hashes)}]::varchar) as input_hash
            from (select distinct {", ".join(self.keys)} from ({self._sql(self.inputs[0])})) as keys
        """)
        kept = f"anti join {table} using (input_hash)" if has_hashes(session, table) else ""
        session.execute(f"create or replace temporary table changed as from wanted {kept}")
        is_any = session.execute("from changed limit 1").fetchall()
        return self.compute(lambda relation: self._narrow(session, relation)) if is_any else []

    def _columns(self, relation: DuckDBPyRelation) -> list[str]:
        return [*relation.columns, *(["embedding"] if "embedding_key" in relation.columns else [])]

    def _sql(self, relation: DuckDBPyRelation) -> str:
        if "embedding" in relation.columns or "embedding" not in self._columns(relation):
            return relation.sql_query()
        names = self.embeddings.select("embedding_key, embedding").sql_query()
        return f"from ({relation.sql_query()}) inner join ({names}) using (embedding_key)"

    def _match(self, relation: DuckDBPyRelation) -> str:
        shared = [key for key in self.keys if key in self._columns(relation)]
        return " and ".join(["true", *(f"input.{key} = keys.{key}" for key in shared)])

    def _narrow(self, session: DuckDBPyConnection, relation: DuckDBPyRelation) -> DuckDBPyRelation:
        join = f"semi join changed as keys on {self._match(relation)}"
        return session.sql(f"select input.* from ({self._sql(relation)}) as input {join}")


def has_hashes(session: DuckDBPyConnection, table: str) -> bool:
    query = """from duckdb_columns() where column_name = 'input_hash'
        and format('"{}"."{}"."{}"', database_name, schema_name, table_name) = ?"""
    return bool(session.execute(query, [table]).fetchall())
