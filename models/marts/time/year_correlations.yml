models:
  - name: year_correlations
    description: One row for each series, comparison, list and two years, in both orders.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, comparison, word_list, year_a, year_b]
            joins: [result_key]
    columns:
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: year_a
        description: One year.
      - name: year_b
        description: The other year.
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: pearson_r
        description: >-
          The correlation between the words' scores in the two years. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
