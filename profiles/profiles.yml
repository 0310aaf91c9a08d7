# dbt looks for a profile in the current folder, so each study has a copy of this file.
wordhouse:
  target: study
  outputs:
    study:
      type: duckdb
      path: warehouse.duckdb
      threads: 1
      # It sets DuckDB up for vectors, and publishes the marts after a whole build.
      plugins:
        - {module: wordhouse.project.plugin, alias: wordhouse}
