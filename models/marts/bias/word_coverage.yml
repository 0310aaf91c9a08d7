models:
  - name: word_coverage
    description: >-
      One row for each embedding, year, list and word: whether the word was found.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, word_list, word]
            joins: [embedding_key, word_list]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: position
        description: The word's place in its list, from 1.
      - name: status
        description: >-
          `found`, `missing`, `zero_vector` or `too_rare`.
      - name: matched_token
        description: The token of the vocabulary that the word matched. Null if missing.
      - name: is_used
        description: >-
          Whether the word counts in results: it is found, and no other word of the list has its
          token.
      - name: corpus_count
        description: The times that the token was seen. Null without counts or a vector.
