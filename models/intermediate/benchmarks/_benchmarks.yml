models:
  - name: int_benchmark_pairs
    description: One row for each scored word that a benchmark has a value for.

  - name: int_benchmark_words
    description: >-
      One row for each embedding, year, benchmark and word, from the benchmark's year that the
      embedding meets.

  - name: int_regression_fits
    description: >-
      One row for each regression, with its terms and residuals nested so that it is fitted once.
    columns:
      - {name: embedding_key, data_type: varchar}
      - {name: embedding, data_type: varchar}
      - {name: year, data_type: integer}
      - {name: comparison, data_type: varchar}
      - {name: word_list, data_type: varchar}
      - {name: benchmark, data_type: varchar}
      - {name: model, data_type: varchar}
      - {name: benchmark_year, data_type: integer}
      - {name: from_year, data_type: integer}
      - {name: to_year, data_type: integer}
      - {name: control_benchmark, data_type: varchar}
      - {name: observation_count, data_type: integer}
      - {name: r_squared, data_type: double}
      - {name: adjusted_r_squared, data_type: double}
      - {name: slope, data_type: double}
      - {name: slope_standard_error, data_type: double}
      - {name: slope_ci_low, data_type: double}
      - {name: slope_ci_high, data_type: double}
      - {name: p_value, data_type: double}
      - {name: target_p_value, data_type: double}
      - {name: ols_p_value, data_type: double}
      - {name: holm_p_value, data_type: double}
      - {name: bh_p_value, data_type: double}
      - {name: family, data_type: varchar}
      - {name: intercept, data_type: double}
      - {name: intercept_ci_low, data_type: double}
      - {name: intercept_ci_high, data_type: double}
      - {name: f_statistic, data_type: double}
      - {name: f_p_value, data_type: double}
      - {name: aic, data_type: double}
      - {name: mean_squared_error, data_type: double}
      - {name: reason, data_type: varchar}
      - name: terms
        data_type: >-
          struct(term varchar, estimate double, standard_error double, t_statistic double, p_value
          double, ci_low double, ci_high double, target_p_value double, ols_standard_error double,
          ols_p_value double, reason varchar)[]
      - name: residuals
        data_type: >-
          struct(word varchar, word_year integer, benchmark_value double, bias double, fitted
          double, fitted_ci_low double, fitted_ci_high double)[]
