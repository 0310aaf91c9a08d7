models:
  - name: comparisons
    description: >-
      One row for each comparison of two groups. Positive always means closer to the focal group.
    data_tests:
      - sound_keys:
          arguments:
            grain: [comparison]
    columns:
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: label
        description: "{{ doc('label') }}"
      - name: focal
        description: The focal group. Joins to `word_lists`.
      - name: focal_label
        description: A readable name for the focal group.
      - name: reference
        description: The reference group. Joins to `word_lists`.
      - name: reference_label
        description: A readable name for the reference group.
      - name: baseline
        description: >-
          The list that scores are read against. Joins to `word_lists`. Null for ordinary words.
      - name: language
        description: "{{ doc('language') }}"
      - name: is_paired
        description: Whether the two lists are pairs by position, such as she and he.
      - name: source
        description: "{{ doc('source') }}"
