models:
  - name: adjusted_trends
    description: One row for each trend and kind of frequency that is held constant.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding, comparison, word_list, from_year, to_year, covariate]
    columns:
      - name: embedding
        data_type: varchar
        description: "{{ doc('embedding') }}"
      - name: comparison
        data_type: varchar
        description: "{{ doc('comparison') }}"
      - name: word_list
        data_type: varchar
        description: "{{ doc('word_list') }}"
      - name: from_year
        data_type: integer
        description: "{{ doc('from_year') }}"
      - name: to_year
        data_type: integer
        description: "{{ doc('to_year') }}"
      - name: covariate
        data_type: varchar
        description: >-
          `word_frequency`: each target word's log frequency. `group_frequency_ratio`: the log of
          the groups' frequency ratio in each year.
      - name: slope_per_decade
        data_type: double
        description: "{{ doc('slope_per_decade') }}"
      - name: ci_low
        data_type: double
        description: "{{ doc('ci_low') }}"
      - name: ci_high
        data_type: double
        description: "{{ doc('ci_high') }}"
      - name: p_value
        data_type: double
        description: >-
          Two-sided, against no trend once the covariate is held constant. Null with a `reason`.
      - name: covariate_slope
        data_type: double
        description: The change in bias for one unit of the covariate. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
