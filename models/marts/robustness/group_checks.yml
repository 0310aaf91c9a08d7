models:
  - name: group_checks
    description: >-
      One row for each embedding, year and comparison: how sound its two groups are.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison]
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
      - name: focal_word_count
        description: The focal words that have vectors.
      - name: reference_word_count
        description: The reference words that have vectors.
      - name: focal_coverage_share
        description: The share of focal words found, from 0 to 1. Null for an empty list.
      - name: reference_coverage_share
        description: The share of reference words found, from 0 to 1. Null for an empty list.
      - name: focal_coherence
        description: The mean cosine between two focal words. Null with fewer than two.
      - name: reference_coherence
        description: The mean cosine between two reference words. Null with fewer than two.
      - name: pair_count
        description: The pairs that have both words. Null unless the groups are paired.
      - name: pair_agreement
        description: >-
          The mean cosine between two pairs' directions; 1 is full agreement. Null with fewer than
          two pairs.
      - name: explained_variance_share
        description: >-
          The share of the pairs' variance on their first principal component. Null unless the
          groups are paired.
      - name: frequency_source
        description: "{{ doc('frequency_source') }}"
      - name: frequency_ratio
        description: >-
          The focal words' mean frequency over the reference words'. Null if frequencies are not
          known.
