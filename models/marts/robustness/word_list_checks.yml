models:
  - name: word_list_checks
    description: >-
      One row for each mean bias: how far it moves when one group word or target word is left out.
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
      - name: left_out_count
        description: The number of words left out in turn.
      - name: lowest_mean_bias
        description: The lowest mean bias with one word left out.
      - name: highest_mean_bias
        description: The highest mean bias with one word left out.
      - name: sign_flip_count
        description: The number of words whose omission reverses the sign.
      - name: most_influential_word
        description: The word whose omission moves the mean bias most.
      - name: most_influential_role
        description: >-
          `focal`, `reference` or `target`.
      - name: mean_bias_without_it
        description: The mean bias without that word.
      - name: lowest_excess_bias
        description: The lowest excess with one word left out. Null with too few ordinary words.
      - name: highest_excess_bias
        description: The highest excess with one word left out. Null with too few ordinary words.
      - name: result_key
        description: "{{ doc('result_key') }}"
