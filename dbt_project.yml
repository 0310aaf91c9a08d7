name: wordhouse
profile: wordhouse
require-dbt-version: [">=1.11.0", "<1.12.0"]

analysis-paths: [analysis]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  # A misspelt selector would otherwise build nothing, and succeed.
  warn_error_options:
    error: [NoNodesForSelectionCriteria, NothingToDo]

vars:
  # A mean cosine at or below this gives a word no odds ratio.
  near_zero_similarity: 0.03
  # If more than this share of a lexicon's words are near zero, no word has one.
  near_zero_share: 0.01
  # Li et al. keep odds ratios within this many standard deviations of the mean.
  trim_deviations: 3
  # A random group takes each word from this many frequency ranks to either side.
  frequency_neighbours: 10
  # A surname that makes up more of a corpus than this is an everyday word, such as `young`.
  everyday_word_share: 0.0001
  # Of every verdict. The Python statistics have the same in stats/types.py.
  significance_level: 0.05
  # A finding is fragile if a list or group has a smaller share of its words found.
  thin_coverage_share: 0.8
  histogram_bins: 40

models:
  wordhouse:
    +materialized: table
    raw: {+schema: raw}
    staging: {+schema: staging}
    intermediate: {+schema: intermediate}
    marts: {+schema: marts}
    functions: {+schema: main, +materialized: table_function}
    publish: {+schema: raw}

seeds:
  wordhouse:
    +schema: seeds
    # Otherwise a seed that gains a column fails in a warehouse from an earlier release.
    +full_refresh: true
