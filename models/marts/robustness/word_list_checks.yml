models:
  - name: word_list_checks
    description: >-
      One row for each mean bias: how far it moves when one group word or target word is left out.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, word_list]
    columns:
      - name: embedding_key
        data_type: varchar
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        data_type: varchar
        description: "{{ doc('embedding') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: comparison
        data_type: varchar
        description: "{{ doc('comparison') }}"
      - name: word_list
        data_type: varchar
        description: "{{ doc('word_list') }}"
      - name: left_out_count
        data_type: integer
        description: The number of words left out in turn.
      - name: lowest_mean_bias
        data_type: double
        description: The lowest mean bias with one word left out.
      - name: highest_mean_bias
        data_type: double
        description: The highest mean bias with one word left out.
      - name: sign_flip_count
        data_type: integer
        description: The number of words whose omission reverses the sign.
      - name: most_influential_word
        data_type: varchar
        description: The word whose omission moves the mean bias most.
      - name: most_influential_role
        data_type: varchar
        description: >-
          `focal`, `reference` or `target`.
      - name: mean_bias_without_it
        data_type: double
        description: The mean bias without that word.
