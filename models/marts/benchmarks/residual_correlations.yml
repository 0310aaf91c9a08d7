models:
  - name: residual_correlations
    description: >-
      One row for each embedding, year, comparison, list and survey: what bias and the survey share
      beyond the census.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, word_list, benchmark]
    columns:
      - name: embedding_key
        data_type: varchar
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        data_type: varchar
        description: "{{ doc('embedding') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: comparison
        data_type: varchar
        description: "{{ doc('comparison') }}"
      - name: word_list
        data_type: varchar
        description: "{{ doc('word_list') }}"
      - name: benchmark
        data_type: varchar
        description: "{{ doc('benchmark') }}"
      - name: control_benchmark
        data_type: varchar
        description: "{{ doc('control_benchmark') }}"
      - name: observation_count
        data_type: integer
        description: "{{ doc('observation_count') }}"
      - name: pearson_r
        data_type: double
        description: >-
          The correlation of the residuals of bias and of the survey, each regressed on the control.
          Null with a `reason`.
      - name: p_value
        data_type: double
        description: >-
          Two-sided, covering the choice of group words too: that of the survey's term in the
          `joint` regression. Null with a `reason`.
      - name: ols_p_value
        data_type: double
        description: >-
          The textbook p-value, which takes the group words as given. Null if `pearson_r` is.
      - name: published_variant_r
        data_type: double
        description: >-
          The paper's printed variant, which regresses the control on each score and its square.
          Null if that cannot be fitted.
      - name: benchmark_r_squared
        data_type: double
        description: >-
          The share of the survey's variance that the control explains. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
