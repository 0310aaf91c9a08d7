models:
  - name: results
    description: >-
      One row for each embedding, year, comparison and list, and one with no year for each series
      as a whole.
    data_tests:
      - sound_keys:
          arguments:
            grain: [result_key]
            joins: [embedding_key, comparison, word_list]
    columns:
      - name: result_key
        description: The key that every table about a list has.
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
      - name: label
        description: "{{ doc('label') }}"
