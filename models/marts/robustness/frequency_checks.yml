models:
  - name: frequency_checks
    description: >-
      One row for each mean bias: whether word frequency alone could produce it.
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
      - name: frequency_source
        data_type: varchar
        description: "{{ doc('frequency_source') }}"
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: mean_bias
        data_type: double
        description: "{{ doc('mean_bias') }}"
      - name: null_mean
        data_type: double
        description: >-
          The mean bias between random groups that match the real ones in size and frequency. Null
          with a `reason`.
      - name: null_low
        data_type: double
        description: The 2.5th percentile of that bias over the draws. Null with a `reason`.
      - name: null_high
        data_type: double
        description: Its 97.5th percentile. Null with a `reason`.
      - name: null_p_value
        data_type: double
        description: >-
          Two-sided: how often random groups give a bias as far out. Null with a `reason`.
      - name: holm_p_value
        data_type: double
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        data_type: double
        description: "{{ doc('bh_p_value') }}"
      - name: family
        data_type: varchar
        description: "{{ doc('family') }}"
      - name: is_beyond_null
        data_type: boolean
        description: >-
          Whether `null_p_value` is below 0.05 and the bias lies further from zero than the null
          does. Null with a `reason`.
      - name: frequency_r
        data_type: double
        description: >-
          The correlation of the words' bias with their log frequency. Null with a `reason`.
      - name: frequency_slope
        data_type: double
        description: The change in bias for one unit of log frequency. Null with a `reason`.
      - name: frequency_p_value
        data_type: double
        description: The correlation's two-sided p-value. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
