models:
  - name: frequency_checks
    description: >-
      One row for each mean bias: whether word frequency alone could produce it.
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
      - name: frequency_source
        description: "{{ doc('frequency_source') }}"
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: mean_bias
        description: "{{ doc('mean_bias') }}"
      - name: null_mean
        description: >-
          The mean bias between random groups that match the real ones in size and frequency. Null
          with a `reason`.
      - name: null_low
        description: The 2.5th percentile of that bias over the draws. Null with a `reason`.
      - name: null_high
        description: Its 97.5th percentile. Null with a `reason`.
      - name: null_p_value
        description: >-
          Two-sided: how often random groups give a bias as far out. It takes the list's words as
          given, and ordinary words can pass it too. Null with a `reason`.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: is_beyond_null
        description: >-
          Whether `null_p_value` and the list's own `p_value` are both below 0.05, on the same side.
          Null if either is.
      - name: frequency_r
        description: >-
          The correlation of the words' bias with their log frequency. Null with a `reason`.
      - name: frequency_slope
        description: The change in bias for one unit of log frequency. Null with a `reason`.
      - name: frequency_p_value
        description: The correlation's two-sided p-value. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
