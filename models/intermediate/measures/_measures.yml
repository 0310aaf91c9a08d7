models:
  - name: int_axes
    description: >-
      One row for each embedding, year and paired comparison, with the directions that words are
      projected on.

  - name: int_cosine_spreads
    description: >-
      One row for each embedding, year and comparison, with the mean and spread of each scored word's
      cosines to the group words.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - name: tokens
        data_type: varchar[]
      - name: means
        data_type: double[]
      - name: spreads
        data_type: double[]

  - name: int_pair_directions
    description: >-
      One row for each embedding, year, paired comparison and complete pair: focal minus reference.

  - name: int_principal_directions
    description: >-
      One row for each embedding, year and paired comparison: the first principal component of its
      pairs.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - {name: explained_variance_share, data_type: double}
      - name: direction
        data_type: double[]

  - name: int_weat_cosines
    description: >-
      One row for each embedding, year, WEAT and target word, with its cosine to each attribute
      word.

  - name: int_weat_statistics
    description: One row for each WEAT that has words in all four sets.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: test, data_type: varchar}
      - {name: effect_size, data_type: double}
      - {name: ci_low, data_type: double}
      - {name: ci_high, data_type: double}
      - {name: mean_difference, data_type: double}
      - {name: p_value, data_type: double}
      - {name: permutation_p_value, data_type: double}
      - {name: two_sided_p_value, data_type: double}
      - {name: smallest_p_value, data_type: double}
      - {name: is_exact, data_type: boolean}
      - {name: rnsb, data_type: double}
      - {name: reason, data_type: varchar}

  - name: int_weat_words
    description: One row for each embedding, year, WEAT, set and word.
