models:
  - name: published_marts
    description: >-
      One row for each mart in published/. Only a whole `dbt build` whose tests pass builds it, and
      with it the copy.
    config:
      meta: {needs_whole_build: true}
    columns:
      - {name: mart, data_type: varchar}
      - {name: row_count, data_type: integer}
