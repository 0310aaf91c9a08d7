models:
  - name: regression_terms
    description: One row for each term of each regression that could be fitted.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, year, comparison, word_list, benchmark, model, term]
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
      - name: term
        description: >-
          `intercept`, `benchmark`, `control`, `corpus_count`, or a year's difference from the first
          year.
      - name: estimate
        description: The change in relative norm distance for one unit of the term.
      - name: standard_error
        description: >-
          The estimate's standard error. It covers the choice of group words, except for the
          intercept and the years. Null with a `reason`.
      - name: t_statistic
        description: >-
          The paper's t: the estimate over `ols_standard_error`. Null for a perfect fit.
      - name: p_value
        description: >-
          Two-sided, covering the choice of group words and target words. Null with a `reason`.
      - name: ci_low
        description: Lower end of the 95% interval. Null if `standard_error` is.
      - name: ci_high
        description: Upper end of the 95% interval. Null if `standard_error` is.
      - name: target_p_value
        description: >-
          The p-value with the group words taken as given. In pooled models it allows for each
          word's coming back every year, and in others it equals `ols_p_value`. Null if that is.
      - name: ols_standard_error
        description: The paper's standard error, which takes every point as independent.
      - name: ols_p_value
        description: The paper's p-value. Null for a perfect fit.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
