models:
  - name: category_means
    description: >-
      One row for each embedding, year, comparison, lexicon, measure, feature and category.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, lexicon, measure, feature, category]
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
      - name: lexicon
        data_type: varchar
        description: "{{ doc('lexicon') }}"
      - name: measure
        data_type: varchar
        description: "{{ doc('measure') }}"
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: category
        data_type: varchar
        description: "{{ doc('category') }}"
      - name: is_compared
        data_type: boolean
        description: Whether the category is among those that `category_tests` compares.
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: mean_score
        data_type: double
        description: >-
          The mean of the measure. Higher is closer to the focal group. Null with a `reason`.
      - name: ci_low
        data_type: double
        description: >-
          Lower end of the 95% t interval over the category's words. Null with a `reason`.
      - name: ci_high
        data_type: double
        description: >-
          Upper end of the 95% t interval over the category's words. Null with a `reason`.
      - name: standard_deviation
        data_type: double
        description: The sample standard deviation of the scores. Null with a `reason`.
      - name: lower_quartile
        data_type: double
        description: A quarter of the scores are below this. Null with a `reason`.
      - name: median
        data_type: double
        description: Half of the scores are below this. Null with a `reason`.
      - name: upper_quartile
        data_type: double
        description: Three quarters of the scores are below this. Null with a `reason`.
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
