models:
  - name: regression_consistency
    description: >-
      One row for each year of a series, comparison, list and benchmark: that year's error under
      three lines.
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
      - name: observation_count
        data_type: integer
        description: "{{ doc('observation_count') }}"
      - name: own_mean_squared_error
        data_type: double
        description: Under the line fitted to this year. Null with a `reason`.
      - name: left_out_mean_squared_error
        data_type: double
        description: Under the line fitted to the other years. Null with a `reason`.
      - name: pooled_mean_squared_error
        data_type: double
        description: >-
          Under the line fitted to all years, which the paper prints as "other years". Null with a
          `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
