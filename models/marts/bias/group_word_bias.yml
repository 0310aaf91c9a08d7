models:
  - name: group_word_bias
    description: One row for each embedding, year, set of groups, list, group and word.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, group_set, word_list, group_list, word]
            joins: [embedding_key, word_list]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: group_set
        description: The groups compared with one another, such as `ethnicities`.
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: group_list
        description: "{{ doc('group_list') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: relative_norm_distance
        description: >-
          Mean distance to the other groups' centroids minus distance to this group's. Positive is
          closer to this group. Null with a `reason`.
      - name: excess_bias
        description: >-
          The score minus the mean score of ordinary words of like frequency. Positive is closer to
          this group than they are. Null without a score, or with under 30 such words.
      - name: percentile
        description: >-
          The percentage of ordinary words whose excess toward this group is no higher. Null if
          `excess_bias` is.
      - name: rank
        description: 1 is the word that leans furthest toward the group. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
