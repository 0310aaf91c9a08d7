models:
  - name: bias
    description: One row for each year and typed word, scored on a comparison.
  - name: bias_between
    description: One row for each year and typed word, scored between two typed groups.
  - name: rank_vocabulary
    description: One row for each year and word of the vocabulary, closest to the focal group first.
  - name: nearest_words
    description: One row for each year and each of a word's nearest neighbours by cosine.
  - name: word_vector
    description: One row for each year, with a word's vector as it was read.
  - name: measured_words
    description: >-
      For `Study.measure`: one row for each year and each typed or ordinary word, with its vector.
  - name: judged_means
    description: >-
      For `Study.measure`: one row for each year's statistics that it is given, with their verdict.
