models:
  - name: phase_shifts
    description: One row for each series, comparison, list and step from one year to the next.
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
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: pearson_r
        data_type: double
        description: >-
          The correlation between the words' scores in the two years. Null with a `reason`.
      - name: excess_change
        data_type: double
        description: >-
          Fisher's z of the other steps' correlations, on average, minus that of this one. Positive
          is more change than usual. Null with a `reason`.
      - name: p_value
        data_type: double
        description: >-
          One-sided, that this step is larger than the others, from resampling group and target
          words. Null with a `reason`.
      - name: holm_p_value
        data_type: double
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        data_type: double
        description: "{{ doc('bh_p_value') }}"
      - name: family
        data_type: varchar
        description: "{{ doc('family') }}"
      - name: ks_statistic
        data_type: double
        description: >-
          The paper's Kolmogorov-Smirnov statistic, which is high for an unusually quiet step too.
          Null with a `reason`.
      - name: ks_p_value
        data_type: double
        description: >-
          The paper's two-sided p-value, which takes correlations as independent and so is too
          small. Null with a `reason`.
      - name: mean_change
        data_type: double
        description: >-
          The mean absolute change, over this step, in correlation with the other years. Null with a
          `reason`.
      - name: usual_mean_change
        data_type: double
        description: The same over all other steps. Null with a `reason`.
      - name: is_larger_than_usual
        data_type: boolean
        description: >-
          The direction of the KS test: whether `mean_change` exceeds `usual_mean_change`. Null with
          a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
