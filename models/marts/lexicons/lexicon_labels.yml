models:
  - name: lexicon_labels
    description: >-
      One row for each lexicon, word and feature, for the words that all of the lexicon's files
      have.
    data_tests:
      - sound_keys:
          arguments:
            grain: [lexicon, word, feature]
    columns:
      - name: lexicon
        description: "{{ doc('lexicon') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: feature
        description: "{{ doc('feature') }}"
      - name: category
        description: The word's category. Null for a numeric feature.
      - name: value
        description: The word's number. Null for a feature with categories.
