models:
  - name: int_list_statistics
    description: >-
      One row for each embedding, comparison and list, with the rows of all its statistics nested so
      that its scores are computed once.
    columns:
      - {name: embedding, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - {name: word_list, data_type: varchar}
      - name: words
        data_type: varchar[]
      - name: means
        data_type: >-
          struct(embedding_key varchar, word_count integer, mean_bias double, standard_error double,
          ci_low double, ci_high double, zero_p_value double, baseline_bias double, excess_bias
          double, excess_standard_error double, excess_ci_low double, excess_ci_high double,
          effect_size double, p_value double, target_standard_error double, target_ci_low double,
          target_ci_high double, replicate_standard_deviation double, baseline_word_count integer,
          reason varchar)[]
      - name: influences
        data_type: >-
          struct(embedding_key varchar, role varchar, words varchar[], means double[], excesses
          double[])[]
      - name: frequency_checks
        data_type: >-
          struct(embedding_key varchar, word_count integer, mean_bias double, null_mean double,
          null_low double, null_high double, null_p_value double, is_beyond_null boolean,
          frequency_r double, frequency_slope double, frequency_p_value double, reason varchar)[]
      - name: trends
        data_type: >-
          struct(from_year integer, to_year integer, first_year integer, last_year integer,
          year_count integer, word_count integer, observation_count integer, slope_per_decade
          double, standard_error double, ci_low double, ci_high double, zero_p_value double,
          baseline_slope_per_decade double, excess_slope_per_decade double, excess_standard_error
          double, excess_ci_low double, excess_ci_high double, effect_size_per_decade double,
          p_value double, fixed_group_slope_per_decade double, r_squared double, ols_p_value double,
          zero_year double, sign_flip_count integer, replicate_standard_deviation double,
          has_overlapping_windows boolean, reason varchar)[]
      - name: adjusted_trends
        data_type: >-
          struct(from_year integer, to_year integer, covariate varchar, slope_per_decade double,
          fixed_group_slope_per_decade double, standard_error double, ci_low double, ci_high double,
          zero_p_value double, excess_slope_per_decade double, excess_standard_error double,
          excess_ci_low double, excess_ci_high double, p_value double, covariate_slope double,
          reason varchar)[]
      - name: phase_shifts
        data_type: >-
          struct(from_year integer, to_year integer, word_count integer, pearson_r double,
          excess_change double, step_p_value double, baseline_change double, p_value double,
          ks_statistic double, ks_p_value double, mean_change double, usual_mean_change double,
          is_larger_than_usual boolean, reason varchar)[]
      - name: year_correlations
        data_type: >-
          struct(years_a integer[], years_b integer[], correlations double[], word_count integer,
          reason varchar)

  - name: int_list_results
    description: >-
      One row for each embedding, year, comparison and list, whether or not it has a score.

  - name: int_list_scores
    description: >-
      One row for each embedding, year, comparison and list, with its scored words as lists for
      the Python model.

  - name: int_word_bias
    description: >-
      One row for each embedding, year, replicate, comparison, list and word, with its similarities
      and scores.

  - name: int_group_set_scores
    description: >-
      One row for each embedding, year, set of groups, list, group and word. Ordinary words have no
      list.
