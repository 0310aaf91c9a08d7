models:
  - name: stg_benchmark_values
    description: One row for each survey, comparison, word and year.

  - name: stg_chosen_categories
    description: >-
      One row for each lexicon feature whose categories to compare are chosen, by the study or else
      by the paper.

  - name: stg_comparison_lists
    description: One row for each comparison and each list that it is applied to.

  - name: stg_comparisons
    description: One row for each comparison, built in or the study's.

  - name: stg_datasets
    description: One row for each dataset of the study.

  - name: stg_embeddings
    description: >-
      One row for each embedding, year and replicate, with its key. Replicate 0 is the embedding
      itself.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key]

  - name: stg_group_sets
    description: One row for each group of each set of groups, with the lists that the set scores.

  - name: stg_lexicon_labels
    description: One row for each lexicon, word and feature.

  - name: stg_list_entries
    description: >-
      One row for each place in each list whose words are known beforehand. A word may have several.

  - name: stg_needed_words
    description: One row for each word that is looked up, and each list or dataset that needs it.

  - name: stg_occupation_shares
    description: One row for each loaded census, year and occupation.

  - name: stg_settings
    description: >-
      One row: the study's settings, and the level of every test.

  - name: stg_surnames
    description: One row for each common surname and ethnicity.

  - name: stg_trend_windows
    description: One row for each named span of years.

  - name: stg_weat_tests
    description: One row for each WEAT, built in or the study's.

  - name: stg_word_lists
    description: One row for each word list, with its role.
