models:
  - name: measure_agreement
    description: >-
      One row for each embedding, year, comparison and list: how well the two measures agree (Garg
      et al., Table A.1).
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list]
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
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: pearson_r
        description: >-
          The correlation of relative norm distance with relative cosine. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
