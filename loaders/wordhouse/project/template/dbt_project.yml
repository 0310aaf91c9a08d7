# This study is a dbt project, with Wordhouse as a package. Put your own SQL and Python models in
# models/, and your tests in tests/.
name: study
profile: wordhouse

flags:
  send_anonymous_usage_stats: false
  warn_error_options:
    error: [NoNodesForSelectionCriteria, NothingToDo]
    # The settings below are unused until you add a model.
    silence: [UnusedResourceConfigPath]

models:
  study:
    +materialized: table
    +persist_docs: {relation: true, columns: true}
    # Published beside the marts. Set this to false for a model that is only a step.
    +meta: {publish: true}
