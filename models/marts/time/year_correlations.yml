models:
  - name: year_correlations
    description: One row for each series, comparison, list and two years, in both orders.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding, comparison, word_list, year_a, year_b]
    columns:
      - name: embedding
        data_type: varchar
        description: "{{ doc('embedding') }}"
      - name: comparison
        data_type: varchar
        description: "{{ doc('comparison') }}"
      - name: word_list
        data_type: varchar
        description: "{{ doc('word_list') }}"
      - name: year_a
        data_type: integer
        description: One year.
      - name: year_b
        data_type: integer
        description: The other year.
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: pearson_r
        data_type: double
        description: >-
          The correlation between the words' scores in the two years. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
