models:
  - name: word_paths
    description: One row for each year of a series, comparison, list and word, with its change.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list, word]
            joins: [result_key]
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
      - name: word
        description: "{{ doc('word') }}"
      - name: relative_norm_distance
        description: "{{ doc('relative_norm_distance') }}"
      - name: excess_bias
        description: "{{ doc('excess_bias') }}"
      - name: percentile
        description: "{{ doc('percentile') }}"
      - name: rank
        description: 1 is the word closest to the focal group in this year.
      - name: previous_year
        description: The latest earlier year in which the word has a score. Null in its first.
      - name: score_change
        description: >-
          The change since `previous_year`. Positive is toward the focal group. Null in the first
          year.
      - name: excess_change
        description: >-
          The change in `excess_bias`, which leaves out what all words share. Null in the first
          year, or without an excess.
      - name: rank_gain
        description: >-
          Places gained since `previous_year`. Positive is toward the focal group. Null in the first
          year.
      - name: result_key
        description: "{{ doc('result_key') }}"
