models:
  - name: benchmark_trends
    description: >-
      One row for each year of a series, comparison, list and dated benchmark, over the words that
      have both values in every year.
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
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: benchmarked_mean_bias
        description: >-
          The mean relative norm distance of those words, which are fewer than those of `list_bias`.
          Positive is closer to the focal group. Null with a `reason`.
      - name: target_standard_error
        description: "{{ doc('target_standard_error') }}"
      - name: target_ci_low
        description: "{{ doc('target_ci_low') }}"
      - name: target_ci_high
        description: "{{ doc('target_ci_high') }}"
      - name: mean_benchmark
        description: >-
          The mean of the benchmark over the same words, in its own unit. Null with a `reason`.
      - name: benchmark_standard_error
        description: The bootstrap standard error of `mean_benchmark`. Null with a `reason`.
      - name: benchmark_ci_low
        description: Lower end of its 95% bootstrap interval. Null with a `reason`.
      - name: benchmark_ci_high
        description: Upper end of its 95% bootstrap interval. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
