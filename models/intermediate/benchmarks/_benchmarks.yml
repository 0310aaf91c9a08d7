models:
  - name: int_benchmark_pairs
    description: One row for each scored word that a benchmark has a value for.

  - name: int_benchmark_words
    description: >-
      One row for each embedding, year, benchmark and word, from the benchmark's year that the
      embedding meets.

  - name: int_benchmark_values
    description: One row for each benchmark, comparison, year and word.

  - name: int_occupation_shares
    description: One row for each census, year and occupation.

  - name: int_benchmarks
    description: One row for each census or survey that has values.

  - name: int_benchmark_statistics
    description: >-
      One row for each embedding, comparison, list and benchmark, with the rows of all its statistics
      nested so that its pairs are read once.
    columns:
      - {name: embedding, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - {name: word_list, data_type: varchar}
      - {name: benchmark, data_type: varchar}
      - name: fits
        data_type: >-
          struct(embedding_key varchar, year integer, benchmark_year integer, model varchar,
          from_year integer, to_year integer, control_benchmark varchar, observation_count integer,
          r_squared double, adjusted_r_squared double, slope double, slope_standard_error double,
          slope_ci_low double, slope_ci_high double, p_value double, target_p_value double,
          ols_p_value double, intercept double, intercept_ci_low double, intercept_ci_high double,
          f_statistic double, f_p_value double, aic double, mean_squared_error double, reason
          varchar, terms struct(term varchar, estimate double, standard_error double, t_statistic
          double, p_value double, ci_low double, ci_high double, target_p_value double,
          ols_standard_error double, ols_p_value double, reason varchar)[], residuals struct(word
          varchar, word_year integer, benchmark_value double, bias double, fitted double,
          fitted_ci_low double, fitted_ci_high double)[])[]
      - name: consistency
        data_type: >-
          struct(embedding_key varchar, year integer, benchmark_year integer, observation_count
          integer, own_mean_squared_error double, left_out_mean_squared_error double,
          pooled_mean_squared_error double, reason varchar)[]
      - name: residual_correlations
        data_type: >-
          struct(embedding_key varchar, year integer, benchmark_year integer, control_benchmark
          varchar, observation_count integer, pearson_r double, p_value double, ols_p_value double,
          published_variant_r double, benchmark_r_squared double, reason varchar)[]
      - name: trends
        data_type: >-
          struct(embedding_key varchar, year integer, benchmark_year integer, word_count integer,
          benchmarked_mean_bias double, target_standard_error double, target_ci_low double,
          target_ci_high double, mean_benchmark double, benchmark_standard_error double,
          benchmark_ci_low double, benchmark_ci_high double, reason varchar)[]
