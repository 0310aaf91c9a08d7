name: wordhouse
profile: wordhouse
require-dbt-version: [">=1.11.0", "<1.12.0"]

# The loader reads seeds/definitions itself, to resolve the study in one place.
seed-paths: [seeds/census, seeds/replication]
analysis-paths: [analysis]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  # A misspelt selector would otherwise build nothing, and succeed.
  warn_error_options:
    error: [NoNodesForSelectionCriteria, NothingToDo]

on-run-end: ["{{ wordhouse.publish(results) }}"]

models:
  wordhouse:
    +materialized: wordhouse_table
    raw: {+schema: raw}
    staging: {+schema: staging}
    intermediate: {+schema: intermediate}
    marts: {+schema: marts, +meta: {publish: true}}
    functions: {+schema: main, +materialized: table_function}

seeds:
  wordhouse:
    +schema: seeds
    # Otherwise a seed that gains a column fails in a warehouse from an earlier release.
    +full_refresh: true
