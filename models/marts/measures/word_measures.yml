models:
  - name: word_measures
    description: One row for each scored word, on the measures of the wider literature.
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
      - name: weat_effect_size
        description: >-
          Single-word WEAT: mean cosine to the focal words minus that to the reference words, over
          the sample standard deviation of all those cosines. Null if they do not vary.
      - name: mean_cosine_distance
        description: One minus the mean cosine to the words of both groups, from 0 to 2.
      - name: focal_cosine
        description: The cosine to the focal centroid. Null if that is zero.
      - name: reference_cosine
        description: The cosine to the reference centroid. Null if that is zero.
      - name: axis_projection
        description: >-
          The cosine to the mean difference of the pairs' unit vectors. Positive is toward the focal
          group. Null unless the groups are paired.
      - name: principal_projection
        description: >-
          The cosine to the pairs' first principal component. Positive is toward the focal group.
          Null unless the groups are paired.
      - name: ripa
        description: >-
          The raw vector times each pair's unit difference of raw vectors, averaged. Positive is
          toward the focal group. Null unless the groups are paired.
      - name: result_key
        description: "{{ doc('result_key') }}"
