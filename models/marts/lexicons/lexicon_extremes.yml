models:
  - name: lexicon_extremes
    description: >-
      One row for each embedding, year, comparison, lexicon, measure, group and place among its most
      extreme words.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, measure, group_list, rank]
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
      - name: group_list
        description: "{{ doc('group_list') }}"
      - name: rank
        description: 1 leans furthest toward the group.
      - name: word
        description: "{{ doc('word') }}"
      - name: score
        description: The word's value on the measure.
