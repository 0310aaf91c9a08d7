models:
  - name: word_bias
    description: One row for each embedding, year, comparison, list and word that has a vector.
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
      - name: relative_cosine
        description: >-
          Cosine to the focal group's centroid minus cosine to the reference group's. Positive is
          closer to the focal group. Null if a group has no word.
      - name: excess_bias
        description: "{{ doc('excess_bias') }}"
      - name: percentile
        description: "{{ doc('percentile') }}"
      - name: rank
        description: >-
          1 is the word of the list that is closest to the focal group. Null if there is no score.
      - name: is_in_every_year
        description: >-
          Whether the word has a score in every year in which the list has any, and so counts in
          `list_bias`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
