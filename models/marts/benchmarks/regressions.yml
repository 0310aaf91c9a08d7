models:
  - name: regressions
    description: >-
      One row for each embedding, year, comparison, list, benchmark and model: least squares of word
      bias on the benchmark.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, year, comparison, word_list, benchmark, model]
            nullable: [year]
            joins: [result_key, benchmark]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: benchmark
        description: "{{ doc('benchmark') }}"
      - name: model
        description: "{{ doc('model') }}"
      - name: benchmark_year
        description: "{{ doc('benchmark_year') }}"
      - name: from_year
        description: The first year of a model over years. Null for a model of one year.
      - name: to_year
        description: The last year of a model over years. Null for a model of one year.
      - name: control_benchmark
        description: "{{ doc('control_benchmark') }}"
      - name: observation_count
        description: "{{ doc('observation_count') }}"
      - name: r_squared
        description: >-
          The share of the variance in bias that the model explains. Null with a `reason`.
      - name: adjusted_r_squared
        description: The same, adjusted for the number of terms. Null with a `reason`.
      - name: slope
        description: >-
          The change in relative norm distance for one unit of the benchmark. Null with a `reason`.
      - name: slope_standard_error
        description: The slope's standard error. Null with a `reason`.
      - name: slope_ci_low
        description: Lower end of the slope's 95% interval. Null with a `reason`.
      - name: slope_ci_high
        description: Upper end of the slope's 95% interval. Null with a `reason`.
      - name: p_value
        description: >-
          The slope's two-sided p-value. It and the slope's interval cover the choice of group words
          and of target words. Null with a `reason`.
      - name: target_p_value
        description: >-
          The p-value with the group words taken as given. In pooled models it allows for each
          word's coming back every year, and in others it equals `ols_p_value`. Null if that is.
      - name: ols_p_value
        description: >-
          The paper's p-value, which takes the group words as given and every point as independent.
          Null if there is no fit, or a perfect one.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: verdict
        description: "{{ doc('verdict') }}"
      - name: caveat
        description: "{{ doc('caveat') }}"
      - name: intercept
        description: The bias where every term is zero. Null with a `reason`.
      - name: intercept_ci_low
        description: >-
          Lower end of the intercept's 95% interval, with the group words as given. Null if there is
          no fit.
      - name: intercept_ci_high
        description: >-
          Upper end of the intercept's 95% interval, with the group words as given. Null if there is
          no fit.
      - name: f_statistic
        description: >-
          The F statistic of all terms together, taking every point as independent. Null with a
          `reason`.
      - name: f_p_value
        description: Its p-value. Null with a `reason`.
      - name: aic
        description: Akaike's information criterion; lower is better. Null with a `reason`.
      - name: mean_squared_error
        description: The mean squared residual. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
