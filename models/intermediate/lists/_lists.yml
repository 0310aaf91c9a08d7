models:
  - name: int_comparison_lists
    description: One row for each comparison and each list that it is applied to.

  - name: int_list_words
    description: One row for each word of each list, from any source.

  - name: int_surname_lists
    description: One row for each surname chosen for a derived list.

  - name: int_word_lists
    description: One row for each word list, with its role.
