models:
  - name: robustness
    description: >-
      One row for each mean bias, with its checks in plain columns. It speaks of association, and is
      no verdict on fairness.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, word_list]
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
      - name: mean_bias
        description: "{{ doc('mean_bias') }}"
      - name: closer_to
        description: The group that the sign points to. Null if there is no result.
      - name: list_coverage_share
        description: The share of the list's words behind the result, from 0 to 1.
      - name: group_coverage_share
        description: The share of words found in the less well covered group, from 0 to 1.
      - name: is_distinct_from_zero
        description: Whether the 95% interval excludes zero. Null if there is no interval.
      - name: is_distinct_after_holm
        description: Whether that holds after Holm's adjustment. Null if there is no interval.
      - name: is_sign_stable
        description: >-
          Whether the sign survives leaving out any one word. Null if no word can be left out.
      - name: most_influential_word
        description: The word whose omission moves the result most. Null if no word can be left out.
      - name: is_beyond_frequency_null
        description: >-
          Whether the bias exceeds that of frequency-matched random groups. Null if frequencies are
          not known.
      - name: frequency_source
        description: "{{ doc('frequency_source') }}"
      - name: summary
        description: The checks in a few sentences.
