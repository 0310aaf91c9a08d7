models:
  - name: int_list_entries
    description: One row for each place in each list, from any source. A word may have several.

  - name: int_list_words
    description: One row for each word of each list.

  - name: int_pairs
    description: One row for each different pair of each paired comparison.

  - name: int_surname_lists
    description: One row for each surname chosen for a derived list.
