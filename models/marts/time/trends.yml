models:
  - name: trends
    description: >-
      One row for each series, comparison, list and window: the whole series, 1960 to 1990, and
      those that the study names.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding, comparison, word_list, from_year, to_year]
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
      - name: first_year
        description: "{{ doc('first_year') }}"
      - name: last_year
        description: "{{ doc('last_year') }}"
      - name: year_count
        description: "{{ doc('year_count') }}"
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: observation_count
        description: "{{ doc('observation_count') }}"
      - name: slope_per_decade
        description: "{{ doc('slope_per_decade') }}"
      - name: standard_error
        description: "{{ doc('standard_error') }}"
      - name: ci_low
        description: "{{ doc('ci_low') }}"
      - name: ci_high
        description: "{{ doc('ci_high') }}"
      - name: zero_p_value
        description: "{{ doc('zero_p_value') }}"
      - name: baseline_slope_per_decade
        description: The slope of ordinary words with the list's frequencies. Null if the excess is.
      - name: excess_slope_per_decade
        description: "{{ doc('excess_slope_per_decade') }}"
      - name: excess_standard_error
        description: "{{ doc('excess_standard_error') }}"
      - name: excess_ci_low
        description: "{{ doc('excess_ci_low') }}"
      - name: excess_ci_high
        description: "{{ doc('excess_ci_high') }}"
      - name: effect_size_per_decade
        description: >-
          `excess_slope_per_decade` in standard deviations of the ordinary words' excess. Null if
          that is.
      - name: p_value
        description: >-
          Two-sided, against no trend beyond that of ordinary words. It allows for the choice of
          group, target and ordinary words, for groups that change, for noise in whole years, and
          for overlapping windows. Null with a `reason`.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: verdict
        description: "{{ doc('verdict') }}"
      - name: caveat
        description: "{{ doc('caveat') }}"
      - name: fixed_group_slope_per_decade
        description: >-
          The slope between the group words that every year has. Null if the groups are the same in
          every year, or have no such word.
      - name: r_squared
        description: >-
          The share of the variance of word scores that the year explains. Null with under three
          points, or a perfect fit.
      - name: ols_p_value
        description: >-
          The paper's p-value, which takes each word in each year as independent, except that
          overlapping windows widen it. Null if `r_squared` is.
      - name: zero_year
        description: >-
          The year at which the line reaches zero. Null unless `ols_p_value` is below 0.05 and the
          year falls between the first year and a century after the last.
      - name: sign_flip_count
        description: >-
          The number of words, group or target, whose omission reverses the slope. Null if there is
          no slope.
      - name: replicate_standard_deviation
        description: "{{ doc('replicate_standard_deviation') }}"
      - name: has_overlapping_windows
        description: Whether any two of the years share text.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
