models:
  - name: trends
    description: >-
      One row for each series, comparison, list and window: the whole series, 1960 to 1990, and
      those that the study names.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding, comparison, word_list, from_year, to_year]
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
      - name: first_year
        data_type: integer
        description: "{{ doc('first_year') }}"
      - name: last_year
        data_type: integer
        description: "{{ doc('last_year') }}"
      - name: year_count
        data_type: integer
        description: "{{ doc('year_count') }}"
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: observation_count
        data_type: integer
        description: "{{ doc('observation_count') }}"
      - name: slope_per_decade
        data_type: double
        description: "{{ doc('slope_per_decade') }}"
      - name: standard_error
        data_type: double
        description: "{{ doc('standard_error') }}"
      - name: ci_low
        data_type: double
        description: "{{ doc('ci_low') }}"
      - name: ci_high
        data_type: double
        description: "{{ doc('ci_high') }}"
      - name: p_value
        data_type: double
        description: >-
          Two-sided, against no trend. It allows for the choice of group and target words, for
          groups that change, for noise in whole years, and for overlapping windows. Null with a
          `reason`.
      - name: holm_p_value
        data_type: double
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        data_type: double
        description: "{{ doc('bh_p_value') }}"
      - name: family
        data_type: varchar
        description: "{{ doc('family') }}"
      - name: fixed_group_slope_per_decade
        data_type: double
        description: >-
          The slope between the group words that every year has. Null if the groups are the same in
          every year, or have no such word.
      - name: r_squared
        data_type: double
        description: >-
          The share of the variance of word scores that the year explains. Null with under three
          points, or a perfect fit.
      - name: ols_p_value
        data_type: double
        description: >-
          The paper's p-value, which takes each word in each year as independent, except that
          overlapping windows widen it. Null if `r_squared` is.
      - name: zero_year
        data_type: double
        description: >-
          The year at which the line reaches zero. Null unless `ols_p_value` is below 0.05 and the
          year falls between the first year and a century after the last.
      - name: sign_flip_count
        data_type: integer
        description: >-
          The number of words, group or target, whose omission reverses the slope. Null if there is
          no slope.
      - name: replicate_standard_deviation
        data_type: double
        description: "{{ doc('replicate_standard_deviation') }}"
      - name: has_overlapping_windows
        data_type: boolean
        description: Whether any two of the years share text.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
