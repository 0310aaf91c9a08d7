seeds:
  - name: built_in_benchmarks
    description: One row for each benchmark that is built in or comes with garg2018.
  - name: built_in_comparisons
    description: One row for each built-in comparison.
  - name: built_in_group_sets
    description: One row for each group of a built-in set of three or more.
  - name: built_in_trend_windows
    description: One row for each span of years that every series gets a trend for.
  - name: built_in_weat_tests
    description: One row for each of Caliskan's ten tests.
  - name: built_in_word_lists
    description: One row for each built-in word list.
  - name: built_in_words
    description: >-
      One row for each word of each built-in list, in the order that its paper prints, with the word
      that the paper uses in its place for vectors that lack it.
  - name: paper_categories
    description: One row for each feature of which Li et al. compare only some categories.
