models:
  - name: word_influences
    description: >-
      One row for each mean bias and each word of its list or groups, with the result when that word
      is left out.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list, role, word]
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
      - name: role
        description: >-
          `focal`, `reference` or `target`.
      - name: word
        description: "{{ doc('word') }}"
      - name: mean_bias_without_it
        description: The list's mean bias without the word.
      - name: excess_bias_without_it
        description: The list's excess without the word. Null with too few ordinary words.
      - name: result_key
        description: "{{ doc('result_key') }}"
