"""Statistics as plain typed functions, which know nothing of dbt or DuckDB."""
