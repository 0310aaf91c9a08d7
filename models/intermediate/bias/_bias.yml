models:
  - name: int_list_intervals
    description: One row for each mean bias, with its intervals.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - {name: word_list, data_type: varchar}
      - {name: standard_error, data_type: double}
      - {name: ci_low, data_type: double}
      - {name: ci_high, data_type: double}
      - {name: p_value, data_type: double}
      - {name: holm_p_value, data_type: double}
      - {name: bh_p_value, data_type: double}
      - {name: family, data_type: varchar}
      - {name: target_standard_error, data_type: double}
      - {name: target_ci_low, data_type: double}
      - {name: target_ci_high, data_type: double}
      - {name: replicate_standard_deviation, data_type: double}
      - {name: reason, data_type: varchar}

  - name: int_list_means
    description: >-
      One row for each embedding, year, comparison and list, whether or not it has a score.

  - name: int_list_scores
    description: >-
      One row for each embedding, year, comparison and list, with its scores as lists for the Python
      models.

  - name: int_word_bias
    description: >-
      One row for each embedding, year, replicate, comparison, list and word, with its similarities
      and scores.
