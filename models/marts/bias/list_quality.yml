models:
  - name: list_quality
    description: >-
      One row for each embedding, year and list: how well the embedding covers it (Garg et al.,
      appendix A.4).
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, word_list]
            joins: [embedding_key, word_list]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: listed_word_count
        description: The number of words in the list.
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: coverage_share
        description: The share of the list's words that were found, from 0 to 1.
      - name: mean_corpus_count
        description: >-
          The mean count of the words that have vectors, rare ones included. Null without counts.
      - name: mean_variance
        description: >-
          The variance of the words' unit vectors, averaged over dimensions. Null if no word was
          found.
      - name: coherence
        description: >-
          The mean cosine between two of the words, from -1 to 1. Null with fewer than two.
