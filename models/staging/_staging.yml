models:
  - name: stg_chosen_categories
    description: >-
      One row for each lexicon feature whose categories to compare are chosen, by the study or else
      by the paper.

  - name: stg_comparisons
    description: One row for each comparison, built in or the study's.

  - name: stg_datasets
    description: One row for each dataset of the study.

  - name: stg_embeddings
    description: >-
      One row for each embedding, year and replicate, with its key. Replicate 0 is the embedding
      itself.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key]

  - name: stg_group_sets
    description: One row for each group of each set of groups.

  - name: stg_lexicon_labels
    description: One row for each lexicon, word and feature.

  - name: stg_odds_ratio_rules
    description: >-
      One row: the project's thresholds for the odds ratio, for the Python model that repeats it.

  - name: stg_study
    description: >-
      One row: the study, once all of its files have loaded.

  - name: stg_trend_windows
    description: One row for each named span of years.

  - name: stg_weat_tests
    description: One row for each WEAT, built in or the study's.
