models:
  - name: robustness
    description: >-
      One row for each mean bias, with its verdict and its checks. It speaks of association, and
      not of fairness.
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
      - name: verdict
        description: "{{ doc('verdict') }}"
      - name: caveat
        description: "{{ doc('caveat') }}"
      - name: mean_bias
        description: "{{ doc('mean_bias') }}"
      - name: excess_bias
        description: >-
          The mean bias minus that of ordinary words of like frequency. Positive is closer to the
          focal group than they are. Null if `summary` says that there is no result or baseline.
      - name: effect_size
        description: "{{ doc('effect_size') }}"
      - name: p_value
        description: >-
          That of `list_bias`: two-sided, against no excess. Null if `summary` says why.
      - name: closer_to
        description: >-
          The group that the list is closer to than ordinary words are. Null unless the verdict is
          `associated` or `fragile`.
      - name: list_coverage_share
        description: The share of the list's words behind the result, from 0 to 1.
      - name: group_coverage_share
        description: The share of words found in the less well covered group, from 0 to 1.
      - name: is_distinct_from_zero
        description: >-
          Whether the 95% interval of the excess excludes zero. Null if there is no interval.
      - name: is_distinct_after_holm
        description: Whether that holds after Holm's adjustment. Null if there is no interval.
      - name: is_sign_stable
        description: >-
          Whether the sign of the excess survives leaving out any one word. Null if there is no
          excess, or no word can be left out.
      - name: most_influential_word
        description: The word whose omission moves the result most. Null if no word can be left out.
      - name: is_beyond_frequency_null
        description: >-
          Whether the list differs from ordinary words, and its bias also exceeds that of
          frequency-matched random groups. Null if frequencies are not known.
      - name: frequency_source
        description: "{{ doc('frequency_source') }}"
      - name: summary
        description: The verdict and its caveats in a few sentences.
      - name: result_key
        description: "{{ doc('result_key') }}"
