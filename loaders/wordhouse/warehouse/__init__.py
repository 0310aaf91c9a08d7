"""Everything that writes to or reads from DuckDB on behalf of dbt and the commands."""
