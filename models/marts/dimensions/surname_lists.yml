models:
  - name: surname_lists
    description: >-
      One row for each surname chosen from the Census table by the procedure of Garg et al.,
      appendix A.2.
    data_tests:
      - sound_keys:
          arguments:
            grain: [word_list, word]
            joins: [word_list]
    columns:
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: rank
        description: 1 is the name that the corpus uses most.
      - name: word
        description: "{{ doc('word') }}"
      - name: group_share
        description: The share of the name's bearers who are in the group, from 0 to 1.
      - name: mean_corpus_count
        description: The name's count, averaged over the embedding's years.
