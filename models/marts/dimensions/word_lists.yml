models:
  - name: word_lists
    description: One row for each word list, built in or the study's.
    data_tests:
      - sound_keys:
          arguments:
            grain: [word_list]
    columns:
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: label
        description: "{{ doc('label') }}"
      - name: language
        description: "{{ doc('language') }}"
      - name: role
        description: >-
          `group`; `target`, which comparisons are applied to by default; `weat`, a set of a
          built-in WEAT; `baseline`, which a comparison reads scores against; or `benchmark`, the
          words of a survey.
      - name: word_count
        description: The number of different words in the list.
      - name: source
        description: "{{ doc('source') }}"
      - name: reading
        description: >-
          How one of the study's own lists was understood, such as which column. Null for other
          lists.
