models:
  - name: residual_correlations
    description: >-
      One row for each embedding, year, comparison, list and survey: what bias and the survey share
      beyond the census.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list, benchmark]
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
      - name: control_benchmark
        description: "{{ doc('control_benchmark') }}"
      - name: observation_count
        description: "{{ doc('observation_count') }}"
      - name: pearson_r
        description: >-
          The correlation of the residuals of bias and of the survey, each regressed on the control.
          Null with a `reason`.
      - name: p_value
        description: >-
          Two-sided, covering the choice of group words too: that of the survey's term in the
          `joint` regression. Null with a `reason`.
      - name: ols_p_value
        description: >-
          The textbook p-value, which takes the group words as given. Null if `pearson_r` is.
      - name: published_variant_r
        description: >-
          The paper's printed variant, which regresses the control on each score and its square.
          Null if that cannot be fitted.
      - name: benchmark_r_squared
        description: >-
          The share of the survey's variance that the control explains. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
