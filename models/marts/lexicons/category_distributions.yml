models:
  - name: category_distributions
    description: >-
      One row for each category and bin of a histogram of its scores. Empty bins have no row.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, measure, feature, category, bin]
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
      - name: measure
        description: "{{ doc('measure') }}"
      - name: feature
        description: "{{ doc('feature') }}"
      - name: category
        description: "{{ doc('category') }}"
      - name: bin
        description: The bin's number, from 0. All categories share the bins.
      - name: bin_low
        description: The lowest score of the bin.
      - name: bin_high
        description: The highest score of the bin.
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: word_share
        description: The share of the category's words in the bin, from 0 to 1.
