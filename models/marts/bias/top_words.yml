models:
  - name: top_words
    description: >-
      One row for each embedding, year, comparison, list, group and place in that group's top words.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list, group_list, rank]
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
      - name: group_list
        description: "{{ doc('group_list') }}"
      - name: rank
        description: 1 leans furthest toward the group, even if the whole list leans the other way.
      - name: word
        description: "{{ doc('word') }}"
      - name: relative_norm_distance
        description: "{{ doc('relative_norm_distance') }}"
      - name: excess_bias
        description: "{{ doc('excess_bias') }}"
      - name: percentile
        description: "{{ doc('percentile') }}"
      - name: is_carried_over
        description: >-
          Whether the word was among the top words in the year before. Null in the first year.
      - name: result_key
        description: "{{ doc('result_key') }}"
