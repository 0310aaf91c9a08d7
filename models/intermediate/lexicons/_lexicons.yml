models:
  - name: int_lexicon_results
    description: >-
      One row for each embedding, year, comparison and lexicon, with why a measure is missing if it
      is.

  - name: int_lexicon_similarities
    description: >-
      One row for each embedding, year, comparison, lexicon and word, with its mean cosine to each
      group.

  - name: int_measured_words
    description: One row for each lexicon word and each measure that it has a score on.

  - name: int_odds_ratios
    description: >-
      One row for each lexicon word that has similarities, with its odds ratio trimmed and scaled.

  - name: int_lexicon_centroids
    description: >-
      One row for each embedding, year and comparison in the language of a lexicon, with the
      centroids of its whole pairs.

  - name: int_lexicon_baselines
    description: >-
      One row for each of those and each band of ordinary words, with its mean similarity difference.

  - name: int_lexicon_scores
    description: One row for each embedding, year, comparison, lexicon and word, with its band.

  - name: int_lexicon_statistics
    description: >-
      One row for each embedding, year, comparison and lexicon, with the rows of all its statistics
      nested so that its scores are read once.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: embedding, data_type: varchar}
      - {name: year, data_type: integer}
      - {name: comparison, data_type: varchar}
      - {name: lexicon, data_type: varchar}
      - name: means
        data_type: >-
          struct(measure varchar, feature varchar, category varchar, is_compared boolean, word_count
          integer, mean_score double, mean_excess double, ci_low double, ci_high double,
          standard_deviation double, lower_quartile double, median double, upper_quartile double,
          reason varchar)[]
      - name: tests
        data_type: >-
          struct(measure varchar, feature varchar, test varchar, categories varchar, word_count
          integer, statistic double, p_value double, effect_size double, effect_measure varchar,
          reason varchar)[]
      - name: pair_tests
        data_type: >-
          struct(measure varchar, feature varchar, test varchar, category_a varchar, category_b
          varchar, mean_difference double, statistic double, p_value double, effect_size double,
          effect_measure varchar)[]
      - name: sensitivity
        data_type: >-
          struct(measure varchar, feature varchar, finding varchar, category varchar, left_out
          varchar, full_value double, value double, p_value double, is_sign_flipped boolean,
          is_significance_changed boolean)[]
