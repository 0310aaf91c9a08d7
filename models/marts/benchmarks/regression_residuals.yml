models:
  - name: regression_residuals
    description: One row for each point of each regression that could be fitted.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, year, comparison, word_list, benchmark, model, word_year, word]
            nullable: [year, word_year]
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
      - name: word_year
        description: >-
          The year of the point. Null for an undated embedding and for the `change` model.
      - name: word
        description: "{{ doc('word') }}"
      - name: benchmark_value
        description: The word's value on the benchmark, or its change.
      - name: bias
        description: >-
          The word's relative norm distance, or its change. Positive is closer to the focal group.
      - name: fitted
        description: The bias that the model predicts.
      - name: fitted_ci_low
        description: Lower end of the 95% interval of the fitted line at this point.
      - name: fitted_ci_high
        description: Upper end of the 95% interval of the fitted line at this point.
      - name: residual
        description: >-
          Bias minus fitted. Positive is closer to the focal group than the benchmark predicts.
      - name: focal_rank
        description: 1 is the most positive residual.
      - name: reference_rank
        description: 1 is the most negative residual.
      - name: result_key
        description: "{{ doc('result_key') }}"
