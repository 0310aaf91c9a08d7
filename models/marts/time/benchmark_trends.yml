models:
  - name: benchmark_trends
    description: >-
      One row for each year of a series, comparison, list and dated benchmark, over the words that
      have both values in every year.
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
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: mean_bias
        data_type: double
        description: "{{ doc('mean_bias') }}"
      - name: target_standard_error
        data_type: double
        description: "{{ doc('target_standard_error') }}"
      - name: target_ci_low
        data_type: double
        description: "{{ doc('target_ci_low') }}"
      - name: target_ci_high
        data_type: double
        description: "{{ doc('target_ci_high') }}"
      - name: mean_benchmark
        data_type: double
        description: >-
          The mean of the benchmark over the same words, in its own unit. Null with a `reason`.
      - name: benchmark_standard_error
        data_type: double
        description: The bootstrap standard error of `mean_benchmark`. Null with a `reason`.
      - name: benchmark_ci_low
        data_type: double
        description: Lower end of its 95% bootstrap interval. Null with a `reason`.
      - name: benchmark_ci_high
        data_type: double
        description: Upper end of its 95% bootstrap interval. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
