models:
  - name: regression_consistency
    description: >-
      One row for each year of a series, comparison, list and benchmark: that year's error under
      three lines.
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
      - name: observation_count
        description: "{{ doc('observation_count') }}"
      - name: own_mean_squared_error
        description: Under the line fitted to this year. Null with a `reason`.
      - name: left_out_mean_squared_error
        description: Under the line fitted to the other years. Null with a `reason`.
      - name: pooled_mean_squared_error
        description: >-
          Under the line fitted to all years, which the paper prints as "other years". Null with a
          `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
