models:
  - name: list_measures
    description: >-
      One row for each embedding, year, comparison and list, on the measures of the wider
      literature, over the words found in that year.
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
      - name: ect
        description: >-
          Embedding coherence test: Spearman's correlation of the words' cosines to the two
          centroids. 1 is no difference in order. Null with a `reason`.
      - name: mac
        description: >-
          The mean cosine distance between the group words and the list's words, from 0 to 2. Null
          with a `reason`.
      - name: ripa
        description: >-
          The words' mean relational inner product association, on raw vectors. Positive is toward
          the focal group. Null with a `reason`.
      - name: direct_bias
        description: >-
          The mean absolute cosine to the pairs' first principal component, from 0 to 1. Null with a
          `reason`.
      - name: mean_axis_projection
        description: >-
          The mean cosine to the axis of the pairs. Positive is toward the focal group. Null with a
          `reason`.
      - name: mean_weat_effect_size
        description: >-
          The mean single-word WEAT effect size. Positive is toward the focal group. Null with a
          `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
