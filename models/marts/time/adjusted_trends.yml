models:
  - name: adjusted_trends
    description: One row for each trend and kind of frequency that is held constant.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, comparison, word_list, from_year, to_year, covariate]
            joins: [result_key]
    columns:
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: from_year
        description: "{{ doc('from_year') }}"
      - name: to_year
        description: "{{ doc('to_year') }}"
      - name: covariate
        description: >-
          `word_frequency`: each target word's log frequency. `group_frequency_ratio`: the log of
          the groups' frequency ratio in each year.
      - name: slope_per_decade
        description: "{{ doc('slope_per_decade') }}"
      - name: ci_low
        description: "{{ doc('ci_low') }}"
      - name: ci_high
        description: "{{ doc('ci_high') }}"
      - name: zero_p_value
        description: "{{ doc('zero_p_value') }}"
      - name: excess_slope_per_decade
        description: "{{ doc('excess_slope_per_decade') }}"
      - name: excess_ci_low
        description: "{{ doc('excess_ci_low') }}"
      - name: excess_ci_high
        description: "{{ doc('excess_ci_high') }}"
      - name: p_value
        description: >-
          Two-sided, against no trend in the excess once the covariate is held constant. Null with a
          `reason`.
      - name: covariate_slope
        description: The change in bias for one unit of the covariate. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
