models:
  - name: word_movers
    description: >-
      One row for each series, comparison, list and word: its change from its first year to its
      last.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, comparison, word_list, word]
            joins: [result_key]
    columns:
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: from_year
        description: "{{ doc('from_year') }}"
      - name: to_year
        description: "{{ doc('to_year') }}"
      - name: first_score
        description: The relative norm distance in `from_year`.
      - name: last_score
        description: The relative norm distance in `to_year`.
      - name: score_change
        description: Last minus first. Positive is toward the focal group.
      - name: excess_change
        description: >-
          The change in `excess_bias`, which leaves out what all words share. Null with too few
          ordinary words.
      - name: first_rank
        description: The rank in `from_year`; 1 is closest to the focal group.
      - name: last_rank
        description: The rank in `to_year`.
      - name: mover_rank
        description: >-
          1 is the word that moved furthest in either direction, by `excess_change`, or by
          `score_change` where that is null.
      - name: result_key
        description: "{{ doc('result_key') }}"
