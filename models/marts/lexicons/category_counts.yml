models:
  - name: category_counts
    description: One row for each embedding, year, comparison, lexicon, feature and category.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, feature, category]
            joins: [embedding_key, comparison]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: lexicon
        description: "{{ doc('lexicon') }}"
      - name: feature
        description: "{{ doc('feature') }}"
      - name: category
        description: "{{ doc('category') }}"
      - name: listed_word_count
        description: The words that the lexicon has in the category.
      - name: scored_word_count
        description: Those that have a similarity difference.
      - name: kept_word_count
        description: Those that have a scaled odds ratio.
