models:
  - name: phase_shifts
    description: One row for each series, comparison, list and step from one year to the next.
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
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: pearson_r
        description: >-
          The correlation between the words' scores in the two years. Null with a `reason`.
      - name: excess_change
        description: >-
          Fisher's z of the other steps' correlations, on average, minus that of this one. Positive
          is more change than usual. Null with a `reason`.
      - name: step_p_value
        description: >-
          One-sided, that this step is larger than the others, from resampling group and target
          words. A thin or noisy year passes it for any list. Null with a `reason`.
      - name: baseline_change
        description: >-
          `excess_change` for ordinary words with the list's frequencies. Null with a `reason`.
      - name: p_value
        description: >-
          One-sided, that this step is larger than the others, and by more than it is for ordinary
          words. Null with a `reason`.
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
      - name: ks_statistic
        description: >-
          The paper's Kolmogorov-Smirnov statistic, which is high for an unusually quiet step too.
          Null with a `reason`.
      - name: ks_p_value
        description: >-
          The paper's two-sided p-value, which takes correlations as independent and so is too
          small. Null with a `reason`.
      - name: mean_change
        description: >-
          The mean absolute change, over this step, in correlation with the other years. Null with a
          `reason`.
      - name: usual_mean_change
        description: The same over all other steps. Null with a `reason`.
      - name: is_larger_than_usual
        description: >-
          The direction of the KS test: whether `mean_change` exceeds `usual_mean_change`. Null with
          a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
